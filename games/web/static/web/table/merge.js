// Fitting what waits on this phone to what the server has. `base` is the copy that the waiting
// entries were made on, `mine` is the copy that they lead to, and `theirs` is the server's.

import { isCancelled } from "./copies.js";
import { after, afterAll, firstSeat, isPlay, namesakes, unlessRefused, who } from "./entries.js";
import { replay } from "./rules.js";

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** How many moves two lists begin with alike. */
export function inCommon(moves, others) {
  const differs = moves.findIndex((move, at) => !same(move, others[at]));
  return differs < 0 ? moves.length : differs;
}

const beginsWith = (copy, start) => inCommon(start.moves, copy.moves) === start.moves.length;

/** The same people in the same seats, under the same rules. */
export function sameTable({ game }, { game: other }) {
  const sits = ({ id, name, seat }) =>
    other.players[seat].id === id || other.players[seat].name === name;
  return (
    game.players.length === other.players.length &&
    game.players.every(sits) &&
    Object.keys(game.rules).every((rule) => game.rules[rule] === other.rules[rule])
  );
}

const agree = (a, b) =>
  sameTable(a, b) && same(a.moves, b.moves) && isCancelled(a) === isCancelled(b);

/**
 * Whether the server has all that was entered here, and other phones have played on. `passed` are the
 * copies that this phone had on its way to `mine`.
 */
function wentOn(passed, mine, theirs) {
  const stillHasWhatWasUndone = passed.some(
    (copy) => !beginsWith(mine, copy) && beginsWith(theirs, copy),
  );
  const hasMine = sameTable(mine, theirs) && beginsWith(theirs, mine) && !isCancelled(mine);
  return hasMine && !stillHasWhatWasUndone;
}

/**
 * The entries still to be sent, or null if the two versions have parted ways. An entry of play
 * stays only if the server is in the very position that it was made in. One that the server's game
 * already shows has arrived, even if its answer was lost, so nothing is ever sent twice.
 */
export const merge = (base, waiting, server) =>
  unlessRefused(() => {
    let [mine, theirs] = [base, server];
    const [arranging, passed] = [[], []];
    for (const [at, entry] of waiting.entries()) {
      if (isPlay(entry) && agree(mine, theirs)) return [...arranging, ...waiting.slice(at)];
      passed.push(mine);
      mine = after(mine, entry);
      if (isPlay(entry)) continue;
      theirs = after(theirs, entry);
      arranging.push(entry);
    }
    const arrived = !waiting.some(isPlay) || agree(mine, theirs) || wentOn(passed, mine, theirs);
    return arrived ? arranging : null;
  });

/** Whether every waiting move would fall to the same player, and hit the same rival, in theirs. */
export function fitsOnTop(base, waiting, theirs) {
  const mine = afterAll(base, waiting);
  const both = unlessRefused(() => waiting.reduce(after, theirs));
  const corrects = waiting.some(({ type }) => type === "undo" || type === "mend");
  if (!both || corrects || !sameTable(mine, both)) return false;
  const added = ({ game, moves }, before) =>
    replay(game.rules, moves)
      .steps.slice(before.moves.length)
      .map(({ turn, seat, events: [{ total, target }] }) => [turn, seat, total, target]);
  return same(added(mine, base), added(both, theirs));
}

/** The entries that turn one list of moves into another. */
export function replacing(moves, wanted) {
  const kept = inCommon(moves, wanted);
  return [...moves.slice(kept).map(() => ({ type: "undo" })), ...wanted.slice(kept)];
}

/** The entries that turn the waiting game `lobby` into one like `mine`; null if another must open. */
export function retyping(lobby, mine) {
  const { players, rules, advice, scorers, open_host = false, title } = mine.game;
  const entries = [];
  let copy = lobby;
  const enter = (entry) => {
    entries.push(entry);
    copy = after(copy, entry);
  };
  const seat = (order) => {
    for (const [seat, { name }] of order.entries()) {
      const player = copy.game.players.slice(seat).find((one) => namesakes([one], name));
      if (player.seat !== seat) enter({ type: "move", who: who(player), seat });
    }
  };

  enter({ type: "options", body: { rules, advice, scorers, open_host, title } });
  for (const player of lobby.game.players.toReversed()) {
    const surplus = namesakes(copy.game.players, player.name) > namesakes(players, player.name);
    if (surplus) enter({ type: "remove", who: who(player) });
  }
  for (const { name, seat } of players)
    enter({ type: "add", name, nth: namesakes(players.slice(0, seat + 1), name) });
  seat(players);
  for (const { seat, entered_life: life } of players)
    if (life) enter({ type: "life", who: who(copy.game.players[seat]), life });

  // A new series begins at seat 0, so the table is turned until the same player opens.
  const first = mine.moves[0]?.first;
  const by = first === undefined || first === firstSeat(copy.game) ? 0 : first;
  const turned = (list) => [...list.slice(by), ...list.slice(0, by)];
  const moved = (at) => (at - by + players.length) % players.length;
  seat(turned(players));
  if (first !== undefined && moved(first) !== firstSeat(copy.game)) return null;
  const moves = mine.moves.map((move) => ({
    ...move,
    ...(move.lives && { lives: turned(move.lives) }),
    ...(Number.isInteger(move.target) && { target: moved(move.target) }),
    ...(Number.isInteger(move.seat) && { seat: moved(move.seat) }),
  }));
  return [...entries, ...moves];
}
