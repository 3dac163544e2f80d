// Who this device is in a game.

import { state } from "./state.js";

export const mySeats = (game) => game.players.filter((player) => player.mine);

export const isOnlyMe = (game, player) => player.mine && mySeats(game).length === 1;

/** Whoever keeps score at a table enters every seat's turns. */
export const actsFor = (game, player) => player.mine || (game.dice === "table" && game.scorer);

/** The seats of other accounts. */
export const otherPeople = (game) => game.players.filter((player) => !player.mine && !player.bot);

export const openSeats = (game) => otherPeople(game).filter((player) => player.open);

/** At a table the phone that typed everyone in holds every seat, and none is really its turn. */
export function isMyTurn(game) {
  const player = game.players[game.turn?.seat];
  return Boolean(player && (game.dice === "table" ? isOnlyMe(game, player) : player.mine));
}

export const mustSayReady = (game) => Boolean(game.actions?.includes("ready"));

/** Whoever comes by an invitation to a game with open seats is asked which one they are. */
export const asksWho = (game) =>
  Boolean(state.invite) &&
  !game.host &&
  !mySeats(game).length &&
  !game.ended_at &&
  (game.dice === "table" || openSeats(game).length > 0);
