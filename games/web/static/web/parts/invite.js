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
    document.querySelector(".invite input").select(); // plain HTTP has no clipboard
  }
}

export function invite({ id, code, dice }) {
  const link = new URL(`#/game/${id}/${code}`, location.href).href;
  return html`<section class="invite felt">
    <div>
      <h2>${t("invite")}</h2>
      <p class="code" translate="no">${code}</p>
      <p>${t(`invite_${dice}`)}</p>
    </div>
    ${qrCode(link)}
    <div class="row">
      <input
        readonly
        aria-label=${t("link")}
        .value=${link}
        @focus=${({ target }) => target.select()}
      />
      ${iconButton("share", t("share"), () => share(link))}
    </div>
  </section>`;
}
