// What can be done with entries that the server won't take as they are.

import { randomHex } from "../api/random.js";
import { newGame, rematchOf } from "./copies.js";
import { isAside, isPlay } from "./entries.js";
import { replacing, retyping } from "./merge.js";
import { addTable, forgetTable, isOnServer, myCopy, saveTable, unsentRematch } from "./store.js";

const goOnFromTheirs = (table, waiting) =>
  saveTable({ ...table, base: table.theirs ?? table.base, theirs: null, waiting });

/**
 * Makes this phone's version a game of its own, or the rematch of the table `previous`. The unsent
 * rounds that follow it go along. Returns the new table.
 */
export function keepApart(table, previous = null) {
  const lobby = previous ? rematchOf(myCopy(previous), randomHex()) : newGame(randomHex());
  const apart = addTable(lobby, retyping(lobby, myCopy(table)), previous?.id);
  moveRematches(table, apart);
  dropWaiting(table);
  return apart;
}

function moveRematches(from, to) {
  const next = unsentRematch(from);
  if (!next) return;
  const base = rematchOf(myCopy(to), next.id);
  const waiting = retyping(base, myCopy(next));
  moveRematches(next, saveTable({ ...next, previous: to.id, base, waiting }));
}

/** Later rounds are not dropped with it: if it had no winner on the server, they stand alone. */
export function dropWaiting(table) {
  const next = unsentRematch(table);
  if (next && (table.theirs ?? table.base).game.status !== "finished") keepApart(next);
  if (table.theirs || isOnServer(table)) goOnFromTheirs(table, []);
  else forgetTable(table);
}

/** The entries that go if the first is given up: all of them, where later play rests on it. */
export function restingOnFirst({ waiting }) {
  return waiting.length && (isAside(waiting[0]) || !waiting.some(isPlay)) ? [waiting[0]] : waiting;
}

export function dropRefused(table) {
  const rest = table.waiting.slice(restingOnFirst(table).length);
  if (rest.length && isOnServer(table)) goOnFromTheirs(table, rest);
  else dropWaiting(table);
}

export const keepBoth = (table) => goOnFromTheirs(table, table.waiting);

export function replaceTheirs(table) {
  const moves = replacing(table.theirs.moves, myCopy(table).moves);
  goOnFromTheirs(table, [...table.waiting.filter(isAside), ...moves]);
}
