// The table games that this phone keeps. A table is one round:
// - `id`, which never changes, and `previous`, the table that an unsent rematch follows;
// - `base`, the last copy that the server and this phone agreed on;
// - `waiting`, the entries made since;
// - `theirs`, the server's copy, only while it disagrees with those entries.
//
// Tabs share the storage, which has no transactions, and one tab may be sending while a person
// types in another. So typing only appends to a list of its own, and the rest of the table says how
// much of that list it has `taken`. Neither can overwrite the other.

import { forget, isSaved, namesUnder, recall, remember } from "../storage.js";
import { isCancelled, served } from "./copies.js";
import { afterAll } from "./entries.js";

const SENT_TABLES_KEPT = 12;

const listeners = [];
export const onTablesChange = (listener) => listeners.push(listener);

function changed() {
  for (const listener of listeners) listener();
}

addEventListener("storage", ({ key }) => /^spyn\.(tables|typed)\./.test(key) && changed());

export function readTable(id) {
  const table = recall(`tables.${id}`);
  const typed = recall(`typed.${id}`) ?? [];
  if (!table) return null;
  const waiting = [...table.waiting, ...typed.slice(table.taken)];
  return { ...table, waiting, taken: Math.max(table.taken, typed.length) };
}

/** The latest first. */
export const allTables = () =>
  namesUnder("tables.")
    .map(readTable)
    .filter(Boolean)
    .sort((a, b) => b.keptAt - a.keptAt);

/** By its own id, or by its game's on the server. */
export const findTable = (id) =>
  readTable(id) ?? allTables().find(({ base }) => base.game.id === id);

export function saveTable(table) {
  remember(`tables.${table.id}`, table);
  changed();
  return table;
}

export function addTable(base, entries = [], previous = null) {
  allTables()
    .filter((table) => !isNeeded(table) && table.id !== previous)
    .slice(SENT_TABLES_KEPT - 1)
    .forEach(forgetTable);
  const table = { id: base.game.id, previous, base, theirs: null, waiting: entries };
  return saveTable({ ...table, taken: 0, keptAt: Date.now() });
}

export function appendEntries({ id }, entries) {
  const typed = recall(`typed.${id}`) ?? [];
  typed.length = readTable(id).taken; // more, if a full storage has lost the end of the list
  remember(`typed.${id}`, [...typed, ...entries]);
  changed();
}

export function forgetTable({ id }) {
  forget(`tables.${id}`);
  forget(`typed.${id}`);
}

export const isOnServer = ({ base }) => base.game.version > 0;
export const isUnsent = (table) => !isOnServer(table) || table.waiting.length > 0;
export const outlivesReload = ({ id }) => isSaved(`tables.${id}`) && isSaved(`typed.${id}`);

const follows = (next, table) => next.previous === table.id && !isOnServer(next);
export const unsentRematch = (table) => allTables().find((next) => follows(next, table));

export const isNeeded = (table) => isUnsent(table) || Boolean(unsentRematch(table));

export const myCopy = ({ base, waiting }) => afterAll(base, waiting);

/** The table's game as this phone shows it. With nothing waiting, that is the server's word. */
export function gameAt(table, copy = myCopy(table), play = undefined) {
  const known = copy.game.rematch && findTable(copy.game.rematch);
  const standing = known && isCancelled(myCopy(known)) ? null : copy.game.rematch;
  const rematch = unsentRematch(table)?.id ?? standing;
  if (!isUnsent(table) && rematch === copy.game.rematch) return copy.game;
  return served({ ...copy, game: { ...copy.game, rematch } }, play);
}
