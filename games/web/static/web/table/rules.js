// The rules for table dice, so that a phone can keep score with no signal. This is a copy of
// `games/rules/`, held to it by `tests/web/test_table_rules.py`. It imports nothing.
//
// A game is its `rules` and a list of moves. A move is one of:
//   { type: "start", lives, first }    { type: "score", total, hits, target }
//   { type: "roll", faces }            { type: "reroll", keep, faces }
//   { type: "stand", target }          { type: "resign", seat }

const THRESHOLD = 30;
const POSITIONS = [0, 1, 2, 3, 4, 5];
const MAX_HITS = 100;

/** Its `code` is the one that the server would answer with. */
export class Refusal extends Error {
  constructor(code, turn = null) {
    super(code);
    this.code = code;
    this.turn = turn;
  }
}

function refuseIf(condition, code, turn = null) {
  if (condition) throw new Refusal(code, turn);
}

/**
 * The state after `moves`. Its `turns` have ended, and each of its `steps` tells of one move: the
 * `turn` and `seat` that it was made in, and its `events`, which are named as in the log.
 */
export function replay(rules, moves) {
  const state = { rules, lives: [], dealt: [], out: [], turn: null, winner: null };
  const game = { ...state, turns: [], steps: [] };
  for (const move of moves) play(game, move);
  return game;
}

/** The move that `event` begins, if it begins one. Equal moves come out as equal JSON. */
export function moveOf(rules, event) {
  const { type, kept, total, hits, seat } = event;
  const faces = event.faces?.filter((_, at) => !kept.includes(at));
  // Under `next` targeting nobody chose, so after a mend the attack hits whoever is next then.
  const target = rules.targeting === "choose" ? event.target : null;
  if (type === "started") return { type: "start", lives: event.lives, first: event.first_seat };
  if (type === "rolled" && kept.length) return { type: "reroll", keep: kept, faces };
  if (type === "rolled" || type === "bonus_rolled") return { type: "roll", faces };
  if (type === "stood" && Number.isInteger(hits)) return { type: "score", total, hits, target };
  if (type === "stood") return { type: "stand", target };
  return type === "resigned" ? { type: "resign", seat } : null;
}

export const withMove = (rules, moves, move) => [...moves, play(replay(rules, moves), move)];

/** Without the last move, or without turn `number` and all after it. */
export function undone(rules, moves, number = null) {
  const { steps } = replay(rules, moves);
  const kept = number ? steps.findIndex(({ turn }) => turn === number) : moves.length - 1;
  refuseIf(kept < 0, "nothing_to_undo");
  return moves.slice(0, kept);
}

/** With turn `number` entered anew, where turn 0 is the starting lives. Later moves stay. */
export function mended(rules, moves, number, fix) {
  const { steps, turns } = replay(rules, moves);
  const was = number ? turns[number - 1] : moves[0];
  refuseIf(!was, "turn_not_found");
  const { lives, total, hits = 0 } = fix;
  const target = fix.target ?? (rules.targeting === "choose" ? was.target : null);
  const sameTarget = was.target === null || target === null || target === was.target;
  if (number && was.total === total && was.hits === hits && sameTarget) return moves;

  const own = steps.filter(({ turn }) => turn === number);
  const resignations = own.filter(({ move }) => move.type === "resign");
  const later = steps.filter(({ turn }) => turn > number);
  // A resignation that ended the turn now follows it.
  if (own.at(-1).move.type === "resign") later.unshift(resignations.pop());
  const move = number ? { type: "score", total, hits, target } : { ...was, lives };
  refuseIf(!number && lives.length !== was.lives.length, "wrong_life_count");

  const game = replay(rules, moves.slice(0, steps.indexOf(own[0])));
  for (const step of [...resignations, { ...own[0], move }]) playAgain(game, step);
  const mendedLength = game.steps.length;
  for (const step of later) {
    try {
      playAgain(game, step);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuseIf(!fix.drop_later, "correction_conflicts", step.turn);
      game.steps.length = mendedLength + later.findIndex(({ turn }) => turn === step.turn);
      break;
    }
  }
  return game.steps.map((step) => step.move);
}

function playAgain(game, { move, turn, seat }) {
  const misplaced = game.turn && game.turn.seat !== seat && move.type !== "resign";
  refuseIf(misplaced, "correction_conflicts", turn);
  play(game, move);
}

/** The other living seats, going round the table from this one. */
const livingAfter = ({ lives }, seat) =>
  [...lives.keys()]
    .map((at) => (seat + at) % lives.length)
    .filter((at) => at !== seat && lives[at]);

const rivalsAfter = (game, seat) => livingAfter(game, seat).filter((at) => at !== game.turn.seat);

/** The seats that an attack would have to choose among; empty where there is no choice. */
export function targets(game) {
  const rivals = livingAfter(game, game.turn.seat).sort((a, b) => a - b);
  const chooses = game.rules.targeting === "choose" && game.turn.phase !== "bonus";
  return chooses && rivals.length > 1 ? rivals : [];
}

export function legalMoves({ phase, kept }) {
  if (phase === "decide")
    return kept.length < POSITIONS.length - 1 ? ["reroll", "stand"] : ["stand"];
  return phase === "roll" ? ["roll", "score"] : ["roll"];
}

export function ifStand({ phase, total }) {
  const effect = total === THRESHOLD ? "neutral" : total > THRESHOLD ? "attack" : "self_damage";
  return phase === "decide" ? { effect, amount: Math.abs(total - THRESHOLD) } : null;
}

/** Whoever goes out takes the last place still free, and the winner the first. */
export function placeOf({ lives, out, winner }, seat) {
  if (seat === winner) return 1;
  return lives[seat] ? null : lives.length - out.indexOf(seat);
}

/** Changes `game`, which is of no more use if the move is refused. Returns the move as logged. */
function play(game, move) {
  refuseIf(game.winner !== null, "game_over");
  refuseIf((move.type === "start") === Boolean(game.turn), "wrong_phase");
  const { number = 0, seat = null } = game.turn ?? {};
  const events = [...outcome(game, game.turn, move), ...whatFollows(game, move)];
  game.steps.push({ move: moveOf(game.rules, events[0]), turn: number, seat, events });
  return game.steps.at(-1).move;
}

function outcome(game, turn, move) {
  const is = (type, phase) => move.type === type && turn.phase === phase;
  if (move.type === "start") return start(game, move);
  if (move.type === "resign") return resign(game, turn, move.seat);
  if (is("roll", "roll")) return throwDice(turn, [], move.faces);
  if (is("roll", "bonus")) return throwBonus(game, turn, move.faces);
  if (is("reroll", "decide")) return throwDice(turn, keptWith(turn, move.keep), move.faces);
  if (is("stand", "decide")) return stand(game, turn, turn.total, move.target ?? null, null);
  refuseIf(!is("score", "roll"), "wrong_phase");
  checkHits(game.rules, move.total, move.hits ?? 0);
  return stand(game, turn, move.total, move.target ?? null, move.hits ?? 0);
}

/** The last one alive wins; otherwise an ended turn passes to the next living seat. */
function* whatFollows(game, move) {
  const { turn, lives } = game;
  const over = game.out.length === lives.length - 1;
  if (turn && !over && turn.phase !== "settled" && lives[turn.seat]) return;
  if (turn) game.turns.push({ ...turn, total: turn.phase === "settled" ? turn.total : null });
  if (over) {
    Object.assign(game, { turn: null, winner: lives.findIndex(Boolean) });
    yield { type: "finished", seat: game.winner };
    return;
  }
  const [number, seat] = turn
    ? [turn.number + 1, livingAfter(game, turn.seat)[0]]
    : [1, move.first];
  const unplayed = { phase: "roll", total: null, target: null, hit_face: null, hits: 0 };
  game.turn = { number, seat, ...unplayed, faces: [], kept: [], damage: [], resigned: [] };
  yield { type: "turn_started", seat, number };
}

function* start(game, { lives, first }) {
  Object.assign(game, { lives: [...lives], dealt: lives.map(() => 0) });
  yield { type: "started", lives, first_seat: first };
}

/** All six faces, after throwing those that aren't kept. */
function landed(turn, kept, thrown) {
  refuseIf(kept.length + thrown.length !== POSITIONS.length, "wrong_face_count");
  const left = [...thrown];
  return POSITIONS.map((at) => (kept.includes(at) ? turn.faces[at] : left.shift()));
}

function* throwDice(turn, kept, thrown) {
  const faces = landed(turn, kept, thrown);
  Object.assign(turn, { phase: "decide", faces, kept, total: faces.reduce((a, b) => a + b) });
  yield { type: "rolled", seat: turn.seat, faces, kept };
}

/** Kept dice stay kept; each reroll keeps one more at least, and leaves one free at least. */
function keptWith(turn, keep) {
  const kept = POSITIONS.filter((at) => turn.kept.includes(at) || keep.includes(at));
  refuseIf(kept.length === POSITIONS.length, "keep_leaves_nothing");
  refuseIf(kept.length === turn.kept.length, "keep_adds_nothing");
  return kept;
}

const hitFace = (rules, total) => (rules.hit_faces && total > THRESHOLD ? total - THRESHOLD : null);

function checkHits(rules, total, hits) {
  refuseIf(hits && !hitFace(rules, total), "no_bonus_throw");
  refuseIf(hits > (rules.bonus_chaining ? MAX_HITS : POSITIONS.length), "too_many_hits");
}

/** `hits` is null where the bonus is still to be thrown. */
function* stand(game, turn, total, named, hits) {
  const target = total > THRESHOLD ? aim(game, turn.seat, named) : null;
  const hit_face = hitFace(game.rules, total);
  Object.assign(turn, { total, target, hit_face, hits: hits ?? 0 });
  yield { type: "stood", seat: turn.seat, total, target, hit_face, hits };
  if (hit_face && hits === null) Object.assign(turn, { phase: "bonus", faces: [], kept: [] });
  else yield* settle(game, turn);
}

function aim(game, attacker, named) {
  const [following] = livingAfter(game, attacker);
  if (named === null) {
    refuseIf(targets(game).length, "target_required");
    return following;
  }
  refuseIf(!(named in game.lives), "target_unknown");
  refuseIf(named === attacker, "target_is_self");
  refuseIf(!game.lives[named], "target_out");
  refuseIf(game.rules.targeting === "next" && named !== following, "target_not_next");
  return named;
}

function* throwBonus(game, turn, thrown) {
  const { kept, hit_face } = turn;
  const faces = landed(turn, kept, thrown);
  const hit = POSITIONS.filter((at) => faces[at] === hit_face);
  const hits = turn.hits + hit.length - kept.length;
  checkHits(game.rules, turn.total, hits);
  // When all six have hit, all six come back.
  Object.assign(turn, { faces, hits, kept: hit.length < POSITIONS.length ? hit : [] });
  yield { type: "bonus_rolled", seat: turn.seat, faces, kept, hits };
  if (!game.rules.bonus_chaining || hit.length === kept.length) yield* settle(game, turn);
}

function* settle(game, turn) {
  const { seat: by, total, target, hits } = turn;
  const carriesTo = target !== null && game.rules.overflow_carry ? rivalsAfter(game, target) : [];
  let damage = Math.abs(total - THRESHOLD) * (1 + hits);
  turn.phase = "settled";
  for (const seat of [target ?? by, ...carriesTo]) {
    if (!damage) return;
    const amount = Math.min(damage, game.lives[seat]);
    const life = game.lives[seat] - amount;
    damage -= amount;
    game.lives[seat] = life;
    if (seat !== by) game.dealt[by] += amount;
    turn.damage.push({ seat, amount, life });
    yield { type: "damaged", seat, amount, life, by };
    if (!life) yield eliminate(game, seat);
  }
}

function* resign(game, turn, seat) {
  refuseIf(!(seat in game.lives), "no_such_seat");
  refuseIf(!game.lives[seat], "already_out");
  if (turn.target === seat) turn.target = rivalsAfter(game, seat)[0] ?? seat;
  turn.resigned.push(seat);
  game.lives[seat] = 0;
  yield { type: "resigned", seat };
  yield eliminate(game, seat);
}

function eliminate(game, seat) {
  game.out.push(seat);
  return { type: "eliminated", seat };
}
