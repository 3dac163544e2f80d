// What can be done with entries that the server won't take as they are.

import { randomHex } from "../api/random.js";
import { newGame, rematchOf } from "./copies.js";
import { isAside, isPlay } from "./entries.js";
import { replacing, retyping } from "./merge.js";
import { addTable, forgetTable, isOnServer, myCopy, saveTable, unsentRematch } from "./store.js";

const goOnFromTheirs = (table, waiting) =>
  saveTable({ ...table, base: table.theirs ?? table.base, theirs: null, waiting });

/** This phone's version, typed again: as the rematch of `previous`, if the same player would open. */
function anew(table, id, previous) {
  const base = previous ? rematchOf(myCopy(previous), id) : newGame(id);
  const waiting = retyping(base, myCopy(table));
  return waiting ? { base, waiting, previous: previous?.id ?? null } : anew(table, id, null);
}

/**
 * Makes this phone's version a game of its own, or the rematch of the table `previous`. The unsent
 * rounds that follow it go along. Returns the new table.
 */
export function keepApart(table, previous = null) {
  const made = anew(table, randomHex(), previous);
  const apart = addTable(made.base, made.waiting, made.previous);
  moveRematches(table, apart);
  dropWaiting(table);
  return apart;
}

function moveRematches(from, to) {
  const next = unsentRematch(from);
  if (next) moveRematches(next, saveTable({ ...next, ...anew(next, next.id, to) }));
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
