// A game that has started: the lives, the felt with the turn or the result on it, and the past.

import { play } from "../api/changes.js";
import { withdraw } from "../api/outbox.js";
import { tool } from "../parts/controls.js";
import { invite } from "../parts/invite.js";
import { lifeBars } from "../parts/players.js";
import { review } from "../parts/review.js";
import { story } from "../parts/story.js";
import { turnList } from "../parts/turns.js";
import { mention, waitingTotals } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export const table = (game, felt) =>
  html`<div class="table">
    ${lifeBars(game)}
    <div class="stack centre">${felt}${game.turn ? nothing : review(game)}</div>
    <div class="stack past">${game.dice === "table" ? turnList(game) : story(game)}</div>
    ${game.dice === "table" && game.code && !game.rematch ? invite(game) : nothing}
  </div>`;

export const undo = (game) =>
  game.actions.includes("undo") ? tool("undo", t("undo"), takeBack) : nothing;

function takeBack() {
  const [first, ...behind] = waitingTotals();
  if (!first) return play("undo");
  // The first may have reached the server already. Those behind it have not been sent.
  if (!behind.length) return mention(t("still_sending"));
  withdraw(behind.at(-1));
  mention(t("withdrawn", { move: `${behind.at(-1).body.total}.` }));
}
