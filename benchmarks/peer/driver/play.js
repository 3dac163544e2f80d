// How every contender is played, and what it must answer. Games have two seats, and are seen as
// {version, lives, winner, turn: {number, seat, faces, kept}}, with no turn once there is a winner.
const { isDeepStrictEqual } = require("node:util");

const POSITIONS = [0, 1, 2, 3, 4, 5];
const THRESHOLD = 30;

const sum = (faces) => faces.reduce((total, face) => total + face, 0);
const within = (least, most) => (n) => Number.isInteger(n) && n >= least && n <= most;
const newTurn = (number, seat) => ({ number, seat, faces: [], kept: [] });

// Keep the fives and sixes, or else the best die, and stand when that leaves nothing to throw.
function choose({ faces, kept }) {
  if (!faces.length) return { name: "roll" };
  const free = POSITIONS.filter((at) => !kept.includes(at));
  let keep = free.filter((at) => faces[at] >= 5);
  if (!keep.length) keep = [free.reduce((best, at) => (faces[at] > faces[best] ? at : best))];
  return keep.length === free.length ? { name: "stand" } : { name: "reroll", keep };
}

function afterThrow({ lives, turn }, keep, shown) {
  const kept = [...turn.kept, ...keep].sort();
  const thrown = (at) => (within(1, 6)(shown[at]) ? shown[at] : "a face");
  const faces = POSITIONS.map((at) => (kept.includes(at) ? turn.faces[at] : thrown(at)));
  return { lives, winner: null, turn: { ...turn, faces, kept } };
}

function afterStand({ lives, turn }) {
  const excess = sum(turn.faces) - THRESHOLD;
  const rival = 1 - turn.seat;
  const victim = excess > 0 ? rival : turn.seat;
  const left = lives.map((life, seat) => (seat === victim ? life - Math.abs(excess) : life));
  if (left[victim] > 0) return { lives: left, winner: null, turn: newTurn(turn.number + 1, rival) };
  left[victim] = 0;
  return { lives: left, winner: 1 - victim, turn: null };
}

function expect(what, answered, expected) {
  if (isDeepStrictEqual(answered, expected)) return;
  const [got, wanted] = [answered, expected].map((value) => JSON.stringify(value));
  throw new Error(`Wrong answer to ${what}: got ${got}, expected ${wanted}`);
}

function checkStart(game) {
  const lives = [0, 1].map((seat) => (within(6, 36)(game.lives[seat]) ? game.lives[seat] : "life"));
  expect("start", game, { version: game.version, lives, winner: null, turn: newTurn(1, 0) });
}

function checkMove(before, move, after) {
  const expected =
    move.name === "stand"
      ? afterStand(before)
      : afterThrow(before, move.keep ?? [], after.turn?.faces ?? []);
  expect(move.name, after, { ...expected, version: after.version });
}

module.exports = { choose, expect, checkStart, checkMove };
