// A game that has started: the lives, the felt with the turn or the result on it, and the past.

import { tool } from "../parts/controls.js";
import { invite } from "../parts/invite.js";
import { lifeBars } from "../parts/players.js";
import { review } from "../parts/review.js";
import { story } from "../parts/story.js";
import { takeBack, turnList } from "../parts/turns.js";
import { waitingEntries } from "../parts/waiting.js";
import { slot } from "../plugins.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export const table = (game, felt) =>
  html`<div class="table">
    ${lifeBars(game)}
    <div class="stack centre">
      ${felt}${slot("under", game)}${game.turn ? nothing : review(game)}
    </div>
    <div class="stack past">
      ${waitingEntries()}${game.dice === "table" ? turnList(game) : story(game)}
    </div>
    ${game.dice === "table" && game.code && !game.rematch ? invite(game) : nothing}
  </div>`;

export const undo = (game) =>
  game.actions.includes("undo") ? tool("undo", t("undo"), takeBack) : nothing;
