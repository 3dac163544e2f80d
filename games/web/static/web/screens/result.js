// How a game ends: with a winner, or with nothing to show.

import { arrange } from "../api/changes.js";
import { button, icon } from "../parts/controls.js";
import { die } from "../parts/dice.js";
import { avatar } from "../parts/players.js";
import { askForReview } from "../parts/review.js";
import { latestMoves } from "../parts/story.js";
import { slot } from "../plugins.js";
import { isOnlyMe, state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { undo } from "./table.js";

export function result(game) {
  const winner = game.players[game.winner];
  return html`<section class="felt stack result">
    <div class="podium">${icon("crown")}${avatar(winner)}</div>
    <h1>${isOnlyMe(game, winner) ? t("you_win") : t("winner", winner)}</h1>
    <p>${latestMoves(game)[0]}</p>
    ${slot("result", game)}
    <div class="row even">
      ${rematch(game)}${state.review ? nothing : button(t("review"), () => askForReview(game), { kind: "big" })}
    </div>
    ${undo(game)} ${game.fairness ? fairness(game.fairness) : nothing}
  </section>`;
}

function rematch(game) {
  if (game.rematch)
    return html`<a class="button gold big" href="#/game/${game.rematch}">${t("to_rematch")}</a>`;
  // A double tap on the winning move must not skip the result.
  const ask = ({ detail }) => detail > 1 || arrange("POST", "/rematch");
  return game.actions.includes("rematch")
    ? button(t("rematch"), ask, { kind: "gold big" })
    : nothing;
}

const fairness = (seeds) =>
  html`<details class="fairness">
    <summary>${t("fair")}</summary>
    <p>${t("fair_about")}</p>
    <dl>
      ${["commitment", "server_seed", "client_seed"].map(
        (name) =>
          html`<dt>${t(name)}</dt>
            <dd>${seeds[name]}</dd>`,
      )}
    </dl>
  </details>`;

export const deadEnd = (why) =>
  html`<div class="felt stack result dead-end">
    ${die(1)}
    <h1>${why}</h1>
    <a class="button gold big" href="#/">${t("home")}</a>
  </div>`;
