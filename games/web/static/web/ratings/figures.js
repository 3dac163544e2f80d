// How ratings and skill are written.

import { html } from "../vendor/lit-html.js";
import { language } from "../words/index.js";

/** Null until the change is known. */
export const change = (points) =>
  points === null
    ? null
    : html`<b class="rating-change ${points < 0 ? "below" : "above"}"
        >${points.toLocaleString(language(), { signDisplay: "exceptZero" })}</b
      >`;

/** In points and not per cent, since the slips of one duel can add up to more than 100. */
export const giveaway = (chance) =>
  (100 * chance).toLocaleString(language(), { maximumFractionDigits: 1 });
