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
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3v1a4 4 0 0 0 4 4M17 6h4v1a4 4 0 0 1-4 4M12 15v5M8 20h8",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21a8 6 0 0 1 16 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a7 5 0 0 1 14 0M16 5a3.5 3.5 0 0 1 0 7M19 16c2 1 3 2 3 4",
  printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  scan: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 20h2v-2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  door: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
  block: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12",
  tag: "M3 3h8l10 10-8 8L3 11zM7.5 7.5v.1",
  bell: "M4 17h16l-2-3V9A6 6 0 0 0 6 9v5zM10 21h4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M4 13l5 5L20 7",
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
  { kind = "", off = false, label = null, pressed = null } = {},
) {
  return html`<button
    type="button"
    class="button ${kind}"
    aria-label=${label ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${off}
    @click=${(event) => off || act(event)}
  >
    ${content}
  </button>`;
}

export const iconButton = (name, label, act) => button(icon(name), act, { kind: "bare", label });
export const tool = (name, label, act) =>
  button(html`${icon(name)}${label}`, act, { kind: "tool" });

/** A page of the server's, such as a sheet, in a tab of its own. */
export const pageLink = (name, label, href) =>
  html`<a class="button tool" target="_blank" href=${href}>${icon(name)}${label}</a>`;

export const field = (
  label,
  name,
  { type = "text", value = nothing, autocomplete = "off", required = true } = {},
) =>
  html`<label
    >${label}<input
      name=${name}
      type=${type}
      value=${value}
      autocomplete=${autocomplete}
      ?required=${required}
  /></label>`;

/** A list to choose from in a form. Nobody is chosen beforehand, unless there is nobody else. */
export const whoField = (label, name, options) =>
  html`<fieldset class="who-field">
    <legend>${label}</legend>
    ${options.map(([value, words]) => html`<label><input type="radio" name=${name} value=${value} required ?checked=${options.length === 1} /><bdi>${words}</bdi></label>`)}
  </fieldset>`;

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
