// Entering the faces of one throw of real dice.

import { draft, edit } from "../draft.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { button, iconButton } from "./controls.js";
import { die, FACES, POSITIONS } from "./dice.js";

const thrown = (held) => POSITIONS.filter((at) => !held.includes(at));
export const facesMissing = (held) => thrown(held).length - draft().faces.length;

export function enterFace(face, held) {
  if (facesMissing(held)) edit({ faces: [...draft().faces, face] });
}

export const eraseFace = () => edit({ faces: draft().faces.slice(0, -1) });

export function facePad(turn, held) {
  const { faces } = draft();
  const missing = facesMissing(held);
  const shown = (at) =>
    held.includes(at) ? die(turn.faces[at], "held") : die(faces[thrown(held).indexOf(at)]);
  return html` <div class="tray entered">${POSITIONS.map(shown)}</div>
    <div class="row repeats">
      <p role="status">
        <span class="unseen">${faces.join(", ")}</span>
        ${missing ? t("enter_faces", { count: missing }) : t("faces_entered")}
      </p>
      ${faces.length ? iconButton("erase", t("erase"), eraseFace) : nothing}
    </div>
    <div class="face-pad repeats" role="group" aria-label=${t("faces")}>
      ${FACES.map((face) => button(face, () => enterFace(face, held), { off: !missing }))}
    </div>`;
}
