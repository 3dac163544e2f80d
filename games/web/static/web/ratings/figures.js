// How ratings and skill are written.

import { html } from "../vendor/lit-html.js";
import { language, percent } from "../words/index.js";

/** Null until the change is known. */
export const change = (points) =>
  points === null
    ? null
    : html`<b class="rating-change ${points < 0 ? "below" : "above"}"
        >${points.toLocaleString(language(), { signDisplay: "exceptZero" })}</b
      >`;

export const giveaway = (chance) => percent(chance, { maximumFractionDigits: 1 });
