// What ratings add to a game's own screens.

import { pause } from "../api/http.js";
import { readGame } from "../api/watch.js";
import { onUpdate } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { change } from "./figures.js";
import { state } from "./state.js";

const FIRST_PAUSE_MS = 400;
const READS = 8;

const seekAgain = ({ rated, max_players }) =>
  html`<a class="button" href="#/seek/${rated ? "rated" : "friendly"}/${max_players}"
    >${t("rating_find_another")}</a
  >`;

export function matchBanner(game) {
  if (game.status === "cancelled" && game.id === state.seeking?.seek?.game)
    return html`<div class="row even page">${seekAgain(game)}</div>`;
  return game.rated && game.status === "waiting"
    ? html`<p class="banner">${t("rating_rated_game")}</p>`
    : nothing;
}

export function ratingChanges(game) {
  if (!game.rated) return nothing;
  const name = ({ account, label }) =>
    account
      ? html`<a href="#/profile/${account}"><bdi>${label}</bdi></a>`
      : html`<bdi>${label}</bdi>`;
  return html`<div class="stack rating-changes">
    <h2>${t("rating_rating")}</h2>
    <ul>
      ${game.players.map((player) => html`<li>${name(player)} ${change(player.rating_change) ?? "…"}</li>`)}
    </ul>
    ${seekAgain(game)}
  </div>`;
}

const lacksChanges = (game) =>
  game?.rated && game.status === "finished" && game.players.some((p) => p.rating_change === null);

let unread = null; // the signal of a visit in which the changes have not been waited for
export const watchForChanges = (signal) => (unread = signal);

// Ratings are worked out just after the end, and no event says so.
onUpdate(async () => {
  if (!unread || !lacksChanges(state.game)) return;
  const signal = unread;
  unread = null;
  for (let reads = 0; reads < READS; reads++) {
    await pause(FIRST_PAUSE_MS * 2 ** reads, signal);
    if (signal.aborted || !lacksChanges(state.game)) return;
    await readGame(state.game.id).catch(() => {});
  }
});
