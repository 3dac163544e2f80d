// A game that has started: the lives, the felt with the turn or the result on it, and the story.

import { play } from "../api/changes.js";
import { tool } from "../parts/controls.js";
import { lifeBars } from "../parts/players.js";
import { review } from "../parts/review.js";
import { story } from "../parts/story.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export const table = (game, felt) =>
  html`<div class="table">
    ${lifeBars(game)}
    <div class="stack centre">${felt}${game.turn ? nothing : review(game)}</div>
    ${story(game)}
  </div>`;

export const undo = (game) =>
  game.actions.includes("undo") ? tool("undo", t("undo"), () => play("undo")) : nothing;
