// What a player can ask for. Changes go out one at a time, in the order they were asked.

import { myName } from "../parts/name.js";
import { acceptEvents, acceptGame, state, update } from "../state.js";
import { explain } from "../words/index.js";
import { asGuest } from "./account.js";
import { randomHex, send, unanswered } from "./outbox.js";
import { readGame } from "./watch.js";

const RACES_TO_TRY = 8;
const BOT_DELAY_MS = 1100; // time to see its dice land

/** A move. It was decided on the game on screen, so it is refused if the game has moved on. */
export function play(action, body = {}) {
  if (state.busy) return; // a second tap
  const { game } = state;
  enqueue(() => change(game, "POST", `/${action}`, body));
}

/**
 * A change that means the same at any version, such as a new name. If it loses a race it goes
 * again, unless the game has begun or ended meanwhile.
 */
export function arrange(method, path, body = {}) {
  const { id, status } = state.game;
  let { game } = state;
  return enqueue(async () => {
    if (state.game?.id === id) game = state.game;
    for (let races = 1; game.status === status; races++) {
      try {
        return await change(game, method, path, body);
      } catch (problem) {
        if (problem.code !== "stale_version" || races === RACES_TO_TRY) throw problem;
        game = await readGame(id);
      }
    }
  });
}

export const createGame = (name, body) =>
  enter(name, "/games", { ...body, bot_delay_ms: BOT_DELAY_MS });
export const joinGame = (name, body) => enter(name, "/games/join", body);

export function playBot(name, bot) {
  const start = ({ game }) => change(game, "POST", "/start", { client_seed: randomHex() });
  enter(name, "/games", { players: [{ name }, bot], bot_delay_ms: BOT_DELAY_MS }, start);
}

export function report(name, body) {
  const path = `/games/${state.game.id}/reports`;
  return enqueue(() => asGuest(name, () => send({ method: "POST", path, body })));
}

/**
 * A change that is no game's, made once. A guest is made first if this browser has none. Resolves
 * to the answer, or to nothing if it was refused, and then the player has been told why.
 */
export const submit = (method, path, body) =>
  enqueue(() => asGuest(myName(), () => send({ method, path, body })));

let seeded = null;

/** Adds this device's share to the dice, once the server has committed to its own. */
export function seedIfAsked() {
  const { game, busy } = state;
  if (busy || !game?.actions.includes("seed") || seeded === game.id) return;
  seeded = game.id;
  arrange("POST", "/seed", { client_seed: randomHex() });
}

export function resumeUnanswered() {
  const pending = unanswered();
  if (pending) enqueue(() => deliver(pending));
}

function enter(name, path, body, then) {
  if (state.busy) return;
  const pending = { method: "POST", path, body, leaves: location.hash };
  enqueue(() => asGuest(name, () => deliver(pending)).then(then));
}

function change(game, method, path, fields) {
  const body = method === "DELETE" ? undefined : { ...fields, expected_version: game.version };
  const leaves = path === "/rematch" ? location.hash : null;
  return deliver({ method, path: `/games/${game.id}${path}`, body, leaves });
}

/** A change that `leaves` an address opens the game in its answer, if the player is still there. */
async function deliver(pending) {
  const result = await send(pending);
  if (pending.leaves === location.hash) location.hash = `#/game/${result.game.id}`;
  if (result.game?.id === state.gameId) {
    acceptEvents(result.events);
    acceptGame(result.game);
  }
  return result;
}

let queue = Promise.resolve();

/** Resolves to the task's answer, or to nothing if it was refused. */
function enqueue(task) {
  update({ busy: state.busy + 1, notice: null });
  queue = queue
    .then(task)
    .catch(refused)
    .finally(() => update({ busy: state.busy - 1 }));
  return queue;
}

async function refused(problem) {
  update({ notice: explain(problem) });
  // The screen offered something that the server refused, so the screen is out of date.
  if (state.game) await readGame(state.game.id).catch(() => {});
}
