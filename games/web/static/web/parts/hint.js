// The server's advice for the position on screen. It picks the dice; the player still decides.

import { request } from "../api/http.js";
import { draft, position, state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, list, percent, t } from "../words/index.js";

export async function askForHint(game) {
  try {
    const hint = await request("GET", `/games/${game.id}/advice`);
    if (position(game) !== position(state.game)) return;
    const [best] = hint.options;
    const keep = (best.keep ?? []).filter((at) => !game.turn.kept.includes(at));
    draft({ hint, keep, target: best.target ?? state.draft.target });
  } catch (problem) {
    update({ notice: explain(problem) });
  }
}

export function describeChoice(keep, faces) {
  if (!keep) return t("choice_stand");
  const kept = keep.map((at) => faces[at]).sort((a, b) => b - a);
  return t("choice_keep", { faces: list(kept.map((face) => t("a_face", { face }))) });
}

export function hint({ faces }) {
  const advice = state.draft.hint;
  const best = advice?.options[0];
  const words =
    best &&
    t(advice.exact ? "hint_exact" : "hint_estimate", {
      choice: describeChoice(best.keep, faces),
      chance: percent(best.win_probability),
    });
  return html`<p class=${words ? "hint" : "unseen"} role="status">${words ?? nothing}</p>`;
}
