// Three ways to bring someone in: the code, the link, and the link as a QR code.

import { mention } from "../state.js";
import { html } from "../vendor/lit-html.js";
import { encode } from "../vendor/uqr.js";
import { t } from "../words/index.js";
import { iconButton } from "./controls.js";

let drawn = {};

export function qrCode(link) {
  if (drawn.link !== link) {
    const { size, data } = encode(link, { border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    drawn = { link, size, path: squares.join("") };
  }
  return html`<svg
    class="qr"
    role="img"
    aria-label=${t("qr")}
    viewBox="0 0 ${drawn.size} ${drawn.size}"
  >
    <path d=${drawn.path} />
  </svg>`;
}

export async function share(url) {
  if (navigator.share) return navigator.share({ url }).catch(() => {}); // closing the sheet rejects
  try {
    await navigator.clipboard.writeText(url);
    mention(t("copied"));
  } catch {
    // Plain HTTP has no clipboard.
    [...document.querySelectorAll("input")].findLast((input) => input.value === url)?.select();
  }
}

export function invite({ id, code, dice, status }) {
  const link = new URL(`#/game/${id}/${code}`, location.href).href;
  return html`<section class="invite felt">
    <div>
      <h2>${t("invite")}</h2>
      <p class="code" translate="no">${code}</p>
      <p>
        ${t(dice === "table" ? "invite_table" : status === "waiting" ? "invite_server" : "invite_watch")}
      </p>
    </div>
    ${qrCode(link)} ${linkField(t("link"), link)}
  </section>`;
}

export const linkField = (label, link) =>
  html`<div class="row link">
    <input readonly aria-label=${label} .value=${link} @focus=${({ target }) => target.select()} />
    ${iconButton("share", t("share"), () => share(link))}
  </div>`;
