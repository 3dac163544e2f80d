// A total against 30. These numbers only draw the scale: what a total does comes from the server.

import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export const [LOWEST, MARK, HIGHEST] = [6, 30, 36];
export const side = (total) => (total === MARK ? "on" : total > MARK ? "above" : "below");

const place = (total) => (100 * (total - LOWEST)) / (HIGHEST - LOWEST);

export function gauge(total, caption) {
  const [from, to] = [place(Math.min(total ?? MARK, MARK)), place(Math.max(total ?? MARK, MARK))];
  const distance = total
    ? t(`total_${side(total)}`, { distance: Math.abs(total - MARK) })
    : nothing;
  return html`<div class="gauge ${total ? side(total) : "idle"}">
    <b class="total">${total ?? "–"}</b>
    <p><strong>${caption}</strong><span>${distance}</span></p>
    <div class="scale" aria-hidden="true">
      <i .style=${`left: ${from}%; right: ${100 - to}%`}></i
      ><span .style=${`left: ${place(MARK)}%`}>${MARK}</span>
    </div>
  </div>`;
}
