// The server's advice for the position on screen. It picks the dice; the player still decides.

import { request } from "../api/http.js";
import { draft, edit, position } from "../draft.js";
import { state } from "../state.js";
import { refuseOutOfStep } from "../table/screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { list, percent, t } from "../words/index.js";
import { complain } from "../words/problems.js";

/** Advice lists every die that is kept, and the locked ones are no part of the choice. */
const newlyKept = ({ keep }, { kept }) => (keep ?? []).filter((at) => !kept.includes(at));

export async function askForHint(game) {
  if (refuseOutOfStep()) return;
  const asked = position();
  const advice = await request("GET", `/games/${game.id}/advice`).catch(complain);
  if (!advice || !state.game || position() !== asked) return;
  const [best] = advice.options;
  edit({
    hint: { ...best, exact: advice.exact },
    keep: newlyKept(best, game.turn),
    target: best.target ?? draft().target,
  });
}

export function describeChoice(option, turn) {
  if (!option.keep) {
    return option.target === null
      ? t("choice_stand")
      : t("choice_attack", state.game.players[option.target]);
  }
  const faces = newlyKept(option, turn)
    .map((at) => turn.faces[at])
    .sort((a, b) => b - a);
  return t("choice_keep", { faces: list(faces.map((face) => t("a_face", { face }))) });
}

export function hint(turn) {
  const best = draft().hint;
  const words =
    best &&
    t(best.exact ? "hint_exact" : "hint_estimate", {
      choice: describeChoice(best, turn),
      chance: percent(best.win_probability),
    });
  return html`<p class=${words ? "hint" : "unseen"} role="status">${words ?? nothing}</p>`;
}
