// What a player of an online game must not miss.

import { mySeats } from "../seats.js";
import { lastEvent, standingEvents } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { list, t } from "../words/index.js";

const warning = (words) => html`<p class="banner warning" role="status">${words}</p>`;

export const isRematch = (game) =>
  [...game.players, ...game.former_players].some(({ wins }) => wins) && game.status === "waiting";

export function blockedWarning(game) {
  const blocked = game.ended_at ? [] : game.players.filter((player) => player.blocked);
  const names = list(blocked.map(({ label }) => label));
  return blocked.length ? warning(t("blocked_is_here", { names })) : nothing;
}

// By game and player, the holder number of each seat that this page has seen as its own.
const held = new Map();

/** Why someone is no longer in a lobby: this player was removed, or another turned a rematch down. */
export function departure(game) {
  for (const { id, holder } of mySeats(game)) held.set(`${game.id}/${id}`, holder);
  const left = game.status === "waiting" && game.dice === "server" && lastEvent("left");
  if (!left) return nothing;
  const holder = held.get(`${game.id}/${left.player}`);
  if (holder) {
    const wasRemoved = left.actor !== holder && !mySeats(game).length;
    return wasRemoved ? warning(t(left.actor === null ? "seat_lost" : "you_removed")) : nothing;
  }
  const byThemselves = left.actor && !game.players.some(({ holder }) => holder === left.actor);
  return byThemselves && isRematch(game) ? warning(t("rematch_declined", left)) : nothing;
}

/** How many of a player's turns in a row ran out of time, up to the one that is being played. */
function timeoutsInARow(game, player) {
  const turns = []; // for each, whether it did
  for (const { type } of standingEvents().filter((event) => event.player === player.id)) {
    if (type === "turn_started") turns.push(false);
    if (type === "timed_out") turns.splice(-1, 1, true);
  }
  if (game.turn.seat === player.seat) turns.pop();
  return turns.length - 1 - turns.lastIndexOf(false);
}

export function timeWarning(game) {
  const living = game.turn_seconds ? mySeats(game).filter(({ alive }) => alive) : [];
  const timeouts = Math.max(0, ...living.map((player) => timeoutsInARow(game, player)));
  return timeouts ? warning(t(timeouts > 1 ? "time_ran_out_twice" : "time_ran_out")) : nothing;
}
