// Buttons and fields. Those with a value show the state, never a value of their own.

import { html, nothing } from "../vendor/lit-html.js";

const ICONS = {
  bot: "M12 3v4M6 7h12a2 2 0 0 1 2 2v8a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V9a2 2 0 0 1 2-2zM9 12v2M15 12v2M1 12v3M23 12v3",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  heart: "M12 20S3 15 3 9a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 21 9c0 6-9 11-9 11z",
  crown: "M4 19L2 7l6 4 4-7 4 7 6-4-2 12z",
  bulb: "M9 21h6M9 17v-1c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7v1z",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  sheet: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  chart: "M3 4v16h18M7 15l4-5 3 3 6-7",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  warning: "M12 3L2 20h20zM12 10v4M12 17v.1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  clock: "M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9v4l3 1M9 2h6",
  erase: "M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6",
  up: "M12 19V5M6 11l6-6 6 6",
  cross: "M6 6l12 12M18 6L6 18",
};

export const icon = (name) =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;

/** `off` leaves the button focusable, so that the keyboard doesn't lose its place. */
export function button(
  content,
  act,
  { kind = "", off = false, label = nothing, pressed = nothing } = {},
) {
  return html`<button
    type="button"
    class="button ${kind}"
    aria-label=${label}
    aria-pressed=${pressed}
    aria-disabled=${off}
    @click=${(event) => off || act(event)}
  >
    ${content}
  </button>`;
}

export const iconButton = (name, label, act) => button(icon(name), act, { kind: "bare", label });
export const tool = (name, label, act) =>
  button(html`${icon(name)}${label}`, act, { kind: "tool" });

/** One of `options`, which are `[value, words]` pairs. */
export function choice(label, options, current, choose, off = false) {
  return html`<div class="choice" role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span>
    <div>
      ${options.map(([value, words]) => button(words, () => choose(value), { pressed: value === current, off }))}
    </div>
  </div>`;
}

/** A submit handler that passes the form's fields, and the form. */
export const submitted = (act) => (event) => {
  event.preventDefault();
  act(Object.fromEntries(new FormData(event.target)), event.target);
};
