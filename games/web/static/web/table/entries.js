// An entry is one thing that was entered at a table. This file says what each kind does to a copy
// of the game, and which request it becomes.
//
// An entry of play is a move, an `undo`, a `mend` or a `cancel`, and holds only in the position
// that it was made in. The others arrange the table. Each of those says how things should end up,
// so it fits on top of what other phones did, and does nothing the second time.

import { isCancelled, livesById, withoutResult } from "./copies.js";
import { mended, Refusal, undone, withMove } from "./rules.js";

/** How an entry names a player. An id that this phone made up is only a guess at the server's. */
export const who = ({ id, label, guessed = false }) => ({ id, label, guessed });

function playerIn(game, { id, label, guessed }) {
  if (!guessed) return game.players.find((player) => player.id === id);
  // By this phone's own labels: the server takes more names for alike, such as Søren and Soren.
  const { players } = seating(game, game.players);
  return game.players[players.findIndex((player) => player.label === label)];
}

export const namesakes = (players, name) =>
  players.filter((player) => fold(player.name) === fold(name)).length;
// The server takes no control characters, and a name that is pasted from contacts often has some.
const tidy = (name) =>
  name
    .replace(/[\u202a-\u202e\u2066-\u2069\p{Cs}]/gu, "")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")
    .trim()
    .normalize();
const fold = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");

export const adding = ({ players }, name) => ({
  type: "add",
  name: tidy(name),
  nth: namesakes(players, tidy(name)) + 1,
});

export const renaming = (player, name) => ({ type: "rename", who: who(player), name: tidy(name) });

/** The game with these players, numbered and told apart as the server would. */
function seating(game, players) {
  const seen = new Map();
  const seated = players.map((player, seat) => {
    const nth = (seen.get(fold(player.name)) ?? 0) + 1;
    seen.set(fold(player.name), nth);
    return { ...player, seat, label: nth > 1 ? `${player.name} (${nth})` : player.name };
  });
  return { ...game, players: seated };
}

/** Whoever won a round and left is the same person when their name is added again. */
const comingBack = ({ former_players }, name) =>
  former_players.find((player) => fold(player.name) === fold(name));

function add(game, { name }) {
  const ids = [...game.players, ...game.former_players].map(({ id }) => id);
  const id = Math.max(0, game.last_opener ?? 0, ...ids) + 1;
  const back = comingBack(game, name);
  const player = { ...(back ?? { id, name, wins: 0, guessed: true }), mine: true, open: true };
  const former_players = game.former_players.filter((one) => one !== back);
  return seating({ ...game, former_players }, [...game.players, { ...player, entered_life: null }]);
}

function askToAdd(game, { name, nth }) {
  const back = comingBack(game, name);
  const body = back ? { player: back.id } : { name, open: true };
  return namesakes(game.players, name) < nth && ["POST", "/players", body];
}

const changing = (game, player, fields) =>
  seating(game, game.players.with(player.seat, { ...player, ...fields }));

function remove(game, _, player) {
  const former_players = [...game.former_players, ...(player.wins ? [player] : [])];
  return seating({ ...game, former_players }, game.players.toSpliced(player.seat, 1));
}

const includes = (whole, part) =>
  Object.entries(part).every(([key, value]) =>
    key === "rules" ? includes(whole.rules, value) : whole[key] === value,
  );

// `request` gives `[method, path, body]`, or something false if the game is that way already.
const ARRANGING = {
  add: { request: askToAdd, apply: add },
  remove: {
    request: (_game, _entry, player) => ["DELETE", `/players/${player.id}`],
    apply: remove,
  },
  move: {
    request: (_, { seat }, player) =>
      player.seat !== seat && ["PATCH", `/players/${player.id}`, { seat }],
    apply: (game, { seat }, player) =>
      seating(game, game.players.toSpliced(player.seat, 1).toSpliced(seat, 0, player)),
  },
  rename: {
    inPlayToo: () => true,
    request: (_, { name }, player) =>
      player.name !== name && ["PATCH", `/players/${player.id}`, { name }],
    apply: (game, { name }, player) => changing(game, player, { name }),
  },
  life: {
    request: ({ status }, { life }, player) =>
      status === "waiting" &&
      player.entered_life !== life && ["PATCH", `/players/${player.id}`, { life }],
    apply: (game, { life }, player) => changing(game, player, { entered_life: life }),
  },
  options: {
    inPlayToo: ({ body }) => Object.keys(body).every((key) => ["title", "scorers"].includes(key)),
    request: (game, { body }) => !includes(game, body) && ["PATCH", "", body],
    apply: (game, { body }) => ({ ...game, ...body, rules: { ...game.rules, ...body.rules } }),
  },
};

export const isPlay = ({ type }) => !(type in ARRANGING);

/** Whether the play is the same with the entry and without it. */
export const isAside = (entry) => Boolean(ARRANGING[entry.type]?.inPlayToo?.(entry));

/** `[method, path, body]` under the game's own path, or false if there is nothing to ask for. */
export function requestFor(game, entry) {
  const { type, number, first: _first, ...body } = entry;
  if (type === "mend") return ["PATCH", `/turns/${number}`, body];
  if (isPlay(entry)) return ["POST", `/${type}`, body];
  const player = entry.who && playerIn(game, entry.who);
  return Boolean(player || !entry.who) && ARRANGING[type].request(game, entry, player);
}

/** The copy once the entry has been made. Throws a `Refusal` if it can't be. */
export function after(before, entry) {
  if (!requestFor(before.game, entry)) return before;
  if (isCancelled(before)) throw new Refusal("game_over");
  const copy = { ...before, game: withoutResult(before.game) };
  const { game, moves } = copy;
  if (entry.type === "cancel") return { ...copy, game: { ...game, status: "cancelled" } };
  if (entry.type === "start") return started(copy, entry);
  if (isPlay(entry)) {
    const endsWithOwnMove = entry.type !== "undo";
    return { ...withMoves(copy, movesAfter(game.rules, moves, entry)), endsWithOwnMove };
  }
  if (moves.length && !isAside(entry)) throw new Refusal("wrong_phase");
  const player = entry.who && playerIn(game, entry.who);
  return { ...copy, game: ARRANGING[entry.type].apply(game, entry, player) };
}

function withMoves(copy, moves) {
  return { ...copy, moves, game: { ...copy.game, status: moves.length ? "playing" : "waiting" } };
}

function movesAfter(rules, moves, entry) {
  if (entry.type === "undo") return undone(rules, moves, entry.to_turn);
  if (entry.type === "mend") return mended(rules, moves, entry.number, entry);
  return withMove(rules, moves, entry);
}

/** The first turn passes to the player after the last round's opener, or to seat 0. */
export const firstSeat = ({ players, last_opener }) =>
  (players.findIndex(({ id }) => id === last_opener) + 1) % players.length;

function started(copy, { lives }) {
  const { game, moves } = copy;
  if (game.players.length < 2) throw new Refusal("too_few_players");
  if (game.players.length !== lives.length) throw new Refusal("wrong_life_count");
  const ids = game.players.map(({ id }) => id);
  const start = { type: "start", lives, first: firstSeat(game) };
  const players = game.players.map((player) => ({ ...player, entered_life: null }));
  const begun = { ...copy, game: { ...game, players }, lastLives: livesById(ids, lives) };
  return withMoves(begun, withMove(game.rules, moves, start));
}

/** The result of `task`, or null if the rules refuse it. */
export function unlessRefused(task) {
  try {
    return task();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * The entries, with the server's ids for the players that `copy` has. Once a rename or a removal has
 * arrived, its label may be a namesake's, who would get it too.
 */
export function withKnownIds(copy, entries) {
  if (!entries.some((entry) => entry.who?.guessed)) return entries;
  let reached = copy;
  return entries.map((entry) => {
    const player = entry.who?.guessed && playerIn(reached.game, entry.who);
    reached = afterAll(reached, [entry]);
    return player && !player.guessed ? { ...entry, who: who(player) } : entry;
  });
}

/** Stops at an entry that doesn't fit, such as a total that release 0.2 took after the end. */
export function afterAll(copy, entries) {
  let reached = copy;
  for (const entry of entries) {
    const next = unlessRefused(() => after(reached, entry));
    if (!next) break;
    reached = next;
  }
  return reached;
}
