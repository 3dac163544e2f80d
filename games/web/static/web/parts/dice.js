import { html } from "../vendor/lit-html.js";

// Where each face has its pips, on a grid of three by three.
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
export const FACES = Object.keys(PIPS).map(Number);
export const POSITIONS = [0, 1, 2, 3, 4, 5];

const dot = (cell) => `M${27 + 23 * (cell % 3)} ${27 + 23 * Math.floor(cell / 3)}h0`;

/** A picture only: whatever holds it gives it a name. Without a face it is an empty place. */
export const die = (face, kind = "") =>
  html`<svg class="die ${face ? kind : "blank"}" viewBox="0 0 100 100" aria-hidden="true">
    <path d=${(PIPS[face] ?? []).map(dot).join("")} />
  </svg>`;

export const smallDice = (faces) =>
  html`<span class="small-dice" role="img" aria-label=${faces.join(", ")}
    >${faces.map((face) => die(face))}</span
  >`;
