// House rules and options. The host changes them, and everyone sees them.

import { change as enter } from "../api/changes.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { choice } from "./controls.js";

const BONUSES = {
  off: { hit_faces: false, bonus_chaining: false },
  once: { hit_faces: true, bonus_chaining: false },
  chained: { hit_faces: true, bonus_chaining: true },
};

const worded = (...values) => values.map((value) => [value, t(`value_${value}`)]);
const NO_OR_YES = [false, true];
const change = (body) => enter({ type: "options", body });

const option = (name, values, current, choose, off) =>
  html`${choice(t(`option_${name}`), values, current, choose, off)}
  ${t(`about_${name}`) ? html`<p class="note">${t(`about_${name}`)}</p>` : nothing}`;

/** `change` gets `{rules}`, with the rules that differ. */
export function houseRules(rules, change, off) {
  const bonus = rules.bonus_chaining ? "chained" : rules.hit_faces ? "once" : "off";
  return [
    option(
      "targeting",
      worded("next", "choose"),
      rules.targeting,
      (targeting) => change({ rules: { targeting } }),
      off,
    ),
    option(
      "bonus",
      worded(...Object.keys(BONUSES)),
      bonus,
      (value) => change({ rules: BONUSES[value] }),
      off,
    ),
    option(
      "carry",
      worded(...NO_OR_YES),
      rules.overflow_carry,
      (overflow_carry) => change({ rules: { overflow_carry } }),
      off,
    ),
  ];
}

export const scorers = (game) =>
  option(
    "scorers",
    worded("anyone", "host"),
    game.scorers,
    (scorers) => change({ scorers }),
    !game.host,
  );

const openHost = (game, off) =>
  option(
    "open_host",
    worded(...NO_OR_YES),
    game.open_host,
    (open_host) => change({ open_host }),
    off,
  );

function online(game, off) {
  // A stranger may walk off, so a game that is open to anyone has a clock.
  const openTo = (listed) =>
    change(listed ? { listed, turn_seconds: game.turn_seconds ?? 60 } : { listed });
  const clocks = [...new Set([...(game.listed ? [] : [null]), 30, 60, 300, game.turn_seconds])];
  const timed = clocks.map((seconds) => [seconds, seconds ? duration(seconds) : t("value_off")]);
  return [
    option("clock", timed, game.turn_seconds, (turn_seconds) => change({ turn_seconds }), off),
    option("listed", worded(...NO_OR_YES), game.listed, openTo, off),
  ];
}

/** Open for whoever is asked to agree to them. */
export function options(game) {
  const off = !game.host || Boolean(game.league);
  return html`<details class="card options" ?open=${!game.host && game.dice === "server"}>
    <summary>${t("options")}</summary>
    ${houseRules(game.rules, change, off)}
    ${option("advice", worded(...NO_OR_YES), game.advice, (advice) => change({ advice }), off)}
    ${game.dice === "table" ? [scorers(game), openHost(game, off)] : online(game, off)}
  </details>`;
}
