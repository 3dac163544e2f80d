// House rules and options. The host changes them, and everyone sees them.

import { arrange } from "../api/changes.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { choice } from "./controls.js";

const BONUSES = {
  off: { hit_faces: false, bonus_chaining: false },
  once: { hit_faces: true, bonus_chaining: false },
  chained: { hit_faces: true, bonus_chaining: true },
};

export function options(game) {
  const { rules } = game;
  const option = (name, values, current, body) =>
    html` ${choice(t(`option_${name}`), values, current, (value) => arrange("PATCH", "", body(value)), !game.host)}
    ${t(`about_${name}`) ? html`<p class="note">${t(`about_${name}`)}</p>` : nothing}`;
  const worded = (...values) => values.map((value) => [value, t(`value_${value}`)]);
  const bonus = rules.bonus_chaining ? "chained" : rules.hit_faces ? "once" : "off";
  const clocks = [...new Set([null, 30, 60, 300, game.turn_seconds])];
  const timed = clocks.map((seconds) => [seconds, seconds ? duration(seconds) : t("value_off")]);
  return html`<details class="card options" ?open=${!game.host}>
    <summary>${t("options")}</summary>
    ${option("targeting", worded("next", "choose"), rules.targeting, (targeting) => ({ rules: { targeting } }))}
    ${option("bonus", worded(...Object.keys(BONUSES)), bonus, (value) => ({ rules: BONUSES[value] }))}
    ${option("carry", worded(false, true), rules.overflow_carry, (overflow_carry) => ({ rules: { overflow_carry } }))}
    ${option("advice", worded(false, true), game.advice, (advice) => ({ advice }))}
    ${
      game.dice === "table"
        ? nothing
        : html` ${option("clock", timed, game.turn_seconds, (turn_seconds) => ({ turn_seconds }))}
          ${option("listed", worded(false, true), game.listed, (listed) => ({ listed }))}`
    }
  </details>`;
}
