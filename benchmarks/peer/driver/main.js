// The load: node driver/main.js '{"protocol": "spyn" or "boardgame", "ports": [...], "games": 32}'
// Each line read is a round's length in seconds, and is answered by a line of JSON. Games pause
// between rounds, so that short rounds still see whole games. A wrong answer ends the process.
const { createInterface } = require("node:readline");
const { choose, expect, checkStart, checkMove } = require("./play");

const PATIENCE_SECONDS = 30;

const options = JSON.parse(process.argv[2]);
const { Table } = require(`./${options.protocol}`);
const seatings = Array.from({ length: options.games }, (_, number) => ({
  table: new Table(options.ports[number % options.ports.length]),
  game: null,
  moves: 0,
}));

// A device knows of its own moves from their answers, and of the other's only by following.
async function hasFollowed(screen, game) {
  expect("following", await screen.reaches(game.version), game);
}

async function playUntil(end, seating, round) {
  const { table } = seating;
  do {
    if (!seating.game?.turn) {
      checkStart((seating.game = await table.start()));
      seating.moves = 0;
    }
    const before = seating.game;
    const { seat } = before.turn;
    const move = choose(before.turn);
    const sent = performance.now();
    const after = (seating.game = await table.move(seat, move));
    round.latencies_ms.push(performance.now() - sent);
    checkMove(before, move, after);
    seating.moves++;
    if (after.turn?.seat !== seat) {
      await hasFollowed(table.screens[1 - seat], after);
      round.delays_ms.push(performance.now() - sent);
    }
    if (!after.turn) round.game_lengths.push(seating.moves);
    if (!after.turn || performance.now() >= end) {
      for (const screen of table.screens) await hasFollowed(screen, after);
    }
  } while (performance.now() < end);
}

async function playRound(seconds) {
  // boardgame.io refuses a move by saying nothing.
  const silence = new Error(`A request had no answer ${PATIENCE_SECONDS} s after the round's end`);
  const watchdog = setTimeout(fail, (seconds + PATIENCE_SECONDS) * 1000, silence);
  const round = { latencies_ms: [], delays_ms: [], game_lengths: [] };
  const start = performance.now();
  await Promise.all(seatings.map((seating) => playUntil(start + seconds * 1000, seating, round)));
  clearTimeout(watchdog);
  return { ...round, seconds: (performance.now() - start) / 1000 };
}

function fail(error) {
  console.log(JSON.stringify({ error: error.message }));
  process.exit(1);
}

process.on("uncaughtException", fail);
createInterface({ input: process.stdin })
  .on("line", async (line) => console.log(JSON.stringify(await playRound(Number(line)))))
  .on("close", () => process.exit());
