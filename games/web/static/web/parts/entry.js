// Entering real dice: a turn's total, or the faces of one throw.

import { draft, state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { button, iconButton } from "./controls.js";
import { die, FACES, POSITIONS } from "./dice.js";
import { HIGHEST, LOWEST, side } from "./gauge.js";

export function totalPad() {
  const totals = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, step) => LOWEST + step);
  return html`<div class="totals" role="radiogroup" aria-label=${t("total")}>
    ${totals.map(
      (total) =>
        html`<label class=${side(total)}>
          <input
            type="radio"
            name="total"
            .checked=${total === state.draft.total}
            @change=${() => draft({ total })}
          />${total}
        </label>`,
    )}
  </div>`;
}

export const hitsField = () =>
  html`<label class="inline"
    >${t("hits")}
    <input
      type="number"
      inputmode="numeric"
      min="0"
      .value=${state.draft.hits}
      @input=${({ target }) => draft({ hits: target.value })}
  /></label>`;

const thrown = (held) => POSITIONS.filter((at) => !held.includes(at));
export const facesMissing = (held) => thrown(held).length - state.draft.faces.length;

export function enterFace(face, held) {
  if (facesMissing(held)) draft({ faces: [...state.draft.faces, face] });
}

export const eraseFace = () => draft({ faces: state.draft.faces.slice(0, -1) });

export function facePad(turn, held) {
  const { faces } = state.draft;
  const shown = (at) =>
    held.includes(at) ? die(turn.faces[at], "held") : die(faces[thrown(held).indexOf(at)]);
  return html` <div class="tray entered">${POSITIONS.map(shown)}</div>
    <div class="row">
      <p role="status">
        <span class="unseen">${faces.join(", ")}</span>
        ${facesMissing(held) ? t("enter_faces", { count: facesMissing(held) }) : t("faces_entered")}
      </p>
      ${faces.length ? iconButton("erase", t("erase"), eraseFace) : nothing}
    </div>
    <div class="face-pad" role="group" aria-label=${t("faces")}>
      ${FACES.map((face) => button(face, () => enterFace(face, held), { off: !facesMissing(held) }))}
    </div>`;
}
