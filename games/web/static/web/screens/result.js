// How a game ends: with a winner, or with nothing to show.

import { changeGame, inviteToLatestRound, rematch } from "../api/changes.js";
import { button, icon } from "../parts/controls.js";
import { die } from "../parts/dice.js";
import { avatar, tally } from "../parts/players.js";
import { askForReview } from "../parts/review.js";
import { latestMoves } from "../parts/story.js";
import { blankSheet } from "../parts/tools.js";
import { slot } from "../plugins.js";
import { isOnlyMe, mustSayReady } from "../seats.js";
import { lastEvent, state, update } from "../state.js";
import { request } from "../api/http.js";
import { nextRound } from "../table/screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ordinal, t } from "../words/index.js";
import { undo } from "./table.js";

export function result(game) {
  const winner = game.players[game.winner];
  return html`<section class="felt stack result">
    <div class="podium">${icon("crown")}${avatar(winner)}</div>
    <h1>${isOnlyMe(game, winner) ? t("you_win") : t("winner", winner)}</h1>
    <p>${latestMoves(game)[0]}</p>
    ${slot("result", game)} ${offer(game)}
    <div class="row even">
      ${rematchButton(game)}${state.review ? nothing : button(t("review"), () => askForReview(game), { kind: "big" })}
    </div>
    ${undo(game)} ${standings(game)} ${tally(game)} ${state.table ? blankSheet(game) : nothing}
    ${game.fairness ? fairness(game.fairness) : nothing}
  </section>`;
}

/** Reads the rematch, to know whether it waits for this player's answer. */
export async function readRematchIfNew() {
  const id = state.game?.rematch;
  if (!id || state.rematch?.id === id) return;
  if (state.table && !state.game.ready_check) return; // nobody is asked
  state.rematch = { id };
  const next = await request("GET", `/games/${id}`).catch(() => null);
  if (next && state.rematch?.id === id) update({ rematch: next });
}

export const isOffered = (game) =>
  game.rematch && state.rematch?.id === game.rematch && mustSayReady(state.rematch);

const askerOf = (game) =>
  game.players.find(({ holder }) => holder === lastEvent("rematched")?.actor);

/** A rematch shows its code only to those who are in it. */
const isLeftOut = (game) =>
  game.dice === "server" &&
  game.code &&
  state.rematch?.id === game.rematch &&
  state.rematch.code === null;

export async function decline() {
  const left = await changeGame(state.rematch, "POST", "/leave", {});
  if (left) update({ rematch: left.game });
}

function offer(game) {
  const asker = askerOf(game);
  if (isLeftOut(game) && !asker?.blocked) return html`<p role="status">${t("declined")}</p>`;
  if (!isOffered(game)) return nothing;
  return html`<div class="banner stack offer" role="status">
    <p>${asker ? t("rematch_offered", asker) : t("event_rematched")}</p>
    <div class="row even">
      ${button(t("accept"), () => rematch(game), { kind: "gold" })}${button(t("decline"), decline)}
    </div>
  </div>`;
}

function rematchButton(game) {
  if (isOffered(game) || isLeftOut(game)) return nothing;
  // Whoever was invited between two rounds has no part in the next yet, and needs its code.
  if (game.rematch && state.invite && !game.code)
    return button(t("to_rematch"), inviteToLatestRound, { kind: "gold big" });
  if (game.rematch)
    return html`<a class="button gold big" href="#/game/${game.rematch}">${t("to_rematch")}</a>`;
  return game.actions.includes("rematch")
    ? button(t("rematch"), () => (state.table ? nextRound() : rematch(game)), { kind: "gold big" })
    : nothing;
}

const standings = ({ players }) =>
  html`<table class="standings">
    <thead>
      <tr>
        <th>${t("place")}</th>
        <th>${t("player")}</th>
        <th>${t("damage_dealt")}</th>
      </tr>
    </thead>
    <tbody>
      ${players
        .toSorted((a, b) => a.place - b.place)
        .map(
          (player) =>
            html`<tr>
              <td>${ordinal(player.place)}</td>
              <td><bdi>${player.label}</bdi></td>
              <td>${player.damage_dealt}</td>
            </tr>`,
        )}
    </tbody>
  </table>`;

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

export const deadEnd = (what, why) =>
  html`<div class="felt stack result dead-end">
    ${die(1)}
    <h1>${what}</h1>
    ${why ? html`<p>${why}</p>` : nothing}
    <a class="button gold big" href="#/">${t("home")}</a>
  </div>`;
