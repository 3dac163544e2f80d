// The table game on screen: showing it from the phone's own copy, and making entries in it.

import { randomHex } from "../api/random.js";
import { myName } from "../parts/name.js";
import { mention, showGame, state, update } from "../state.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { newGame, rematchOf } from "./copies.js";
import { adding, after } from "./entries.js";
import { Refusal, replay } from "./rules.js";
import {
  addTable,
  appendEntries,
  findTable,
  forgetTable,
  gameAt,
  isOnServer,
  isUnsent,
  myCopy,
  readTable,
} from "./store.js";

export const goTo = ({ id }) => location.assign(`#/game/${id}`);

const LONGEST_NAME = Number(document.documentElement.dataset.longestName ?? Infinity);
const SEEN = /[^\p{Cf}\p{Zs}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/u;

/** A name that the server refuses would hold up the whole evening, and only hours later. */
function refuseName({ name }) {
  if (name === undefined || (SEEN.test(name) && [...name].length <= LONGEST_NAME)) return false;
  const notice = SEEN.test(name) ? t("name_too_long", { most: LONGEST_NAME }) : t("name_unseen");
  update({ notice, invalid: ["name"] });
  return true;
}

let whenOnServer = null;

/** Shows the game at once if this phone keeps it, and calls `watch` once the server has it. */
export function openTable(watch) {
  whenOnServer = watch;
  if (findTable(state.gameId)) showTable();
  else watchOnce();
}

function watchOnce() {
  const watch = whenOnServer;
  whenOnServer = null;
  watch?.(state.gameId);
}

export function showTable() {
  const table = state.gameId && findTable(state.table?.id ?? state.gameId);
  if (!table) return update({}); // home lists the tables
  if (table.movedTo) return location.replace(`#/game/${table.movedTo}`);
  const copy = myCopy(table);
  const play = replay(copy.game.rules, copy.moves);
  const game = gameAt(table, copy, play);
  // The server's address is the one to share, and both lead here.
  if (game.id !== state.gameId) history.replaceState(null, "", `#/game/${game.id}`);
  Object.assign(state, { gameId: game.id, table: { ...table, copy, ...play } });
  showGame(game);
  if (isOnServer(table)) watchOnce();
}

/**
 * Makes an entry, or a list of them, and calls `taken` first. Returns whether the rules allow it;
 * if not, the player has been told why.
 */
export function enter(entry, taken = () => {}) {
  const [table, entries] = [readTable(state.table.id), [entry].flat()];
  if (entries.some(refuseName)) return false;
  try {
    entries.reduce(after, myCopy(table));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(error);
    return false;
  }
  taken();
  Object.assign(state, { notice: null, invalid: [] });
  appendEntries(table, entries);
  return true;
}

/** A game that the server has never seen leaves no trace. Returns where to go then. */
export function cancelTable(table) {
  if (isOnServer(table)) appendEntries(table, [{ type: "cancel" }]);
  else forgetTable(table);
  showTable();
  return table.previous ? `#/game/${table.previous}` : "#/";
}

export function keepScore() {
  const lobby = newGame(randomHex());
  const me = adding(lobby.game, myName());
  if (!refuseName(me)) goTo(addTable(lobby, [me]));
}

export const nextRound = () =>
  goTo(addTable(rematchOf(state.table.copy, randomHex()), [], state.table.id));

/** Whether the server has the table on screen as it is shown, as far as this phone can tell. */
export const isInStep = () => !isUnsent(state.table) && state.watching === true;

/** For what only the server can do. It would act on another game than the one on screen. */
export function refuseOutOfStep() {
  const refused = state.table && (isUnsent(state.table) || state.watching === false);
  if (refused) mention(t("needs_signal"));
  return refused;
}
