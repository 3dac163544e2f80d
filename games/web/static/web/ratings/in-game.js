// What ratings add to a game's own screens.

import { pause } from "../api/http.js";
import { readGame } from "../api/watch.js";
import { isRematch } from "../parts/warnings.js";
import { mySeats } from "../seats.js";
import { mention, onUpdate } from "../state.js";
import { recall, remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { change } from "./figures.js";
import { address } from "./seek.js";
import { state } from "./state.js";

const FIRST_PAUSE_MS = 400;
const READS = 8;

const kindOf = (game) => (game.rated ? "rated" : game.turn_seconds >= 3600 ? "slow" : "friendly");
const searchFor = (game) => address(kindOf(game), game.max_players);
const seekAgain = (game) =>
  html`<a class="button" href=${searchFor(game)}>${t("rating_find_another")}</a>`;

// When a rival fails to show, the search goes on. Whoever was away themselves is only offered it.
onUpdate(() => {
  const { game } = state;
  if (game?.status !== "cancelled" || game.id !== recall("match")) return;
  remember("match", null);
  const rivalLeft = mySeats(game).length && game.player_count < game.max_players;
  if (!(rivalLeft || mySeats(game).some(({ ready }) => ready))) return;
  addEventListener("hashchange", () => mention(t("rating_no_show")), { once: true });
  location.replace(searchFor(game));
});

export function matchBanner(game) {
  if (game.status === "cancelled" && game.match && !game.league && game.code)
    return html`<div class="row even page">${seekAgain(game)}</div>`;
  // Of a rated game's terms, its rematch keeps that it has no hints.
  if (game.dice === "server" && isRematch(game) && !game.advice)
    return html`<p class="banner">${t("rating_rematch_unrated")}</p>`;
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
    <p class="note">${t("rating_rematch_unrated")}</p>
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
