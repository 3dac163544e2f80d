// A copy of a table game is `{game, moves}`: the game as the API serves it, and the moves that
// stand. This file makes copies, and works out how the server would serve one.

import { ifStand, legalMoves, moveOf, placeOf, replay, targets } from "./rules.js";

/** Every seat is open and anyone may score or host, so that the game doesn't depend on this phone. */
export const NEW_TABLE = { dice: "table", scorers: "anyone", open_host: true };

const NO_MOVES = { moves: [], seqs: [], lastLives: {} };
const PLAIN = { targeting: "next", hit_faces: false, bonus_chaining: false, overflow_carry: false };

/** Version 0 marks a game that the server doesn't have yet. */
function unsent(game, id) {
  const created_at = new Date().toISOString();
  const unplayed = { status: "waiting", winner: null, started_at: null, ended_at: null };
  const fresh = { id, version: 0, code: null, rematch: null, created_at, actions: [] };
  return { ...NO_MOVES, game: { ...game, ...unplayed, ...fresh } };
}

export function newGame(id) {
  const options = { ...NEW_TABLE, rules: PLAIN, advice: true, title: null };
  return unsent({ ...options, host: true, scorer: true, players: [], former_players: [] }, id);
}

export function rematchOf(copy, id) {
  const game = served(copy);
  const last_opener = game.players[copy.moves[0].first].id;
  const title = game.league ? null : game.title;
  return unsent(
    { ...game, last_opener, title, league: null, league_table: null, match: false },
    id,
  );
}

/** The server's `game`, whose log is that of the copy `known` followed by `events`. */
export function heard(known, game, events) {
  const from = known?.game.version ? known : NO_MOVES;
  const [moves, seqs] = [[...from.moves], [...from.seqs]];
  let { lastLives } = from; // by player id, to offer again after an undo of the start
  for (const event of events) {
    const move = moveOf(game.rules, event);
    if (move) {
      moves.push(move);
      seqs.push(event.seq);
    }
    while (seqs.at(-1) >= event.undoes?.[0]) {
      moves.pop();
      seqs.pop();
    }
    if (event.type === "started") lastLives = livesById(event.players, event.lives);
  }
  return { game, moves, seqs, lastLives };
}

export const livesById = (ids, lives) => Object.fromEntries(ids.map((id, at) => [id, lives[at]]));

export const isCancelled = ({ game }) => game.status === "cancelled";

/** The game with this round's win taken off the winner's count, since its moves may change. */
export function withoutResult(game) {
  if (game.winner === null) return game;
  const unwon = (one) => (one.seat === game.winner ? { ...one, wins: one.wins - 1 } : one);
  return { ...game, winner: null, players: game.players.map(unwon) };
}

/** The copy's game, with all that follows from its moves. */
export function served(copy, play = replay(copy.game.rules, copy.moves)) {
  const game = withoutResult(copy.game);
  const { turn, winner, lives } = play;
  const [start] = copy.moves;
  const players = game.players.map((player, seat) => ({
    ...player,
    life: lives[seat] ?? null,
    starting_life: start?.lives[seat] ?? null,
    alive: lives[seat] !== 0,
    place: start ? placeOf(play, seat) : null,
    damage_dealt: play.dealt[seat] ?? 0,
    wins: player.wins + Number(seat === winner),
  }));
  const playing = turn ? "playing" : "finished";
  const status = isCancelled(copy) ? "cancelled" : start ? playing : "waiting";
  const offers = turn && { targets: targets(play), actions: legalMoves(turn) };
  const shown = {
    ...game,
    status,
    players,
    player_count: players.length,
    winner,
    turn: status === "playing" ? { ...turn, ...offers, if_stand: ifStand(turn) } : null,
    ended_at: winner === null ? null : game.ended_at,
  };
  return { ...shown, actions: actions(shown, copy.endsWithOwnMove) };
}

function actions({ status, host, scorer, players, rematch, actions: before }, endsWithOwnMove) {
  const [waiting, playing, finished] = ["waiting", "playing", "finished"].map((s) => s === status);
  const allowed = {
    ready: waiting && before.includes("ready"),
    start: waiting && scorer && players.length > 1,
    resign: playing && (host || players.some(({ mine, alive }) => mine && alive)),
    undo: (playing || finished) && !rematch && (scorer || endsWithOwnMove),
    rematch: finished && (scorer || players.some(({ mine }) => mine)),
    cancel: (waiting || playing) && host,
  };
  return Object.keys(allowed).filter((action) => allowed[action]);
}
