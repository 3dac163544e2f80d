// What has been picked or typed and not yet sent. It belongs to one position of one game, and
// outlives a reload.

import { mention, state, update } from "./state.js";
import { recall, remember } from "./storage.js";
import { t } from "./words/index.js";

const GAMES_KEPT = 10;
const EMPTY = {
  keep: [],
  faces: [],
  throwing: false,
  hint: null,
  total: null,
  hits: "",
  target: null,
  lives: {}, // by player id
  newName: "",
  newLife: "",
  unmend: null, // how to take back the mend that was just made
};

// A table's own id stays the same when the server gives its game another.
const owner = () => state.table?.id ?? state.gameId;

export function position() {
  const { status, turn } = state.game;
  return JSON.stringify([owner(), status, turn?.number, turn?.phase, turn?.faces, turn?.kept]);
}

const stored = () => recall("drafts") ?? [];
const otherGames = () => stored().filter(({ game }) => game !== owner());

// After a mend the same turn may be another player's. Release 0.2 stored no seat.
const seat = () => state.game.turn?.seat;
const isCurrent = (entry) => entry.position === position() && (entry.seat ?? seat()) === seat();

export const draft = () => ({ ...EMPTY, ...stored().find(isCurrent) });

/** A move that is on its way can't be changed, and another can't be built on it. */
export function refuseWhileMoving() {
  const { id, version } = state.game;
  const moving = state.waiting.some(
    ({ game, body }) => game === id && body?.expected_version >= version,
  );
  if (moving) mention(t("still_sending"));
  return moving;
}

export function edit(changes) {
  if (refuseWhileMoving()) return;
  const edited = { ...draft(), ...changes, game: owner(), position: position(), seat: seat() };
  remember("drafts", [edited, ...otherGames()].slice(0, GAMES_KEPT));
  update({});
}

export const dropDraft = () => remember("drafts", otherGames());

/** Forgets a draft whose position has passed, and says so if another phone passed it. */
export function dropOldDraft() {
  if (!state.game || document.hidden) return; // a hidden tab may be behind the one in use
  const old = stored().find(({ game }) => game === owner());
  if (!old || isCurrent(old)) return;
  dropDraft();
  if (!state.busy && (old.total || old.faces.length)) mention(t("draft_dropped"));
}
