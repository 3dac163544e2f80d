// Makes each change happen once, and in order. It is stored with its Idempotency-Key as soon as it
// is asked for, and sent with that key until it is answered, after a reload too.

import { acceptEvents, state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { isOldTotal } from "../table/upgrade.js";
import { complain } from "../words/problems.js";
import { asGuest } from "./account.js";
import { persist } from "./http.js";
import { randomHex } from "./random.js";
import { accept, readGame } from "./watch.js";

// Read afresh each time, since tabs share it. Version 0.1 stored one change, not a list.
const stored = () => [recall("outbox") ?? []].flat();

function store(waiting) {
  remember("outbox", waiting);
  state.waiting = waiting;
}

/**
 * A change is `{method, path, body}`, and may have:
 * - `game`, the id of the game that it changes;
 * - `guest`, the name to make an account with, if this browser has none;
 * - `leaves`, an address: if the player is still there, the game in the answer opens.
 *
 * Resolves to the answer, or to nothing if it was refused, and then the player has been told why.
 * Refusals whose code is in `handled` reject instead.
 */
export function send(change, handled = []) {
  const keyed = { ...change, key: randomHex() };
  store([...stored(), keyed]);
  return enqueue(keyed, handled);
}

const withdraw = (change) => store(stored().filter(({ key }) => key !== change.key));

export function resumeUnanswered() {
  store(stored());
  for (const change of state.waiting) if (!isOldTotal(change)) enqueue(change, []);
}

let queue = Promise.resolve();

function enqueue(change, handled) {
  update({ busy: state.busy + 1, notice: null, invalid: [] });
  const answer = queue
    .then(() => stored().some(({ key }) => key === change.key) && deliver(change))
    .catch((problem) =>
      handled.includes(problem.code) ? Promise.reject(problem) : refused(change, problem),
    )
    .finally(() => {
      withdraw(change);
      update({ busy: state.busy - 1 });
    });
  queue = answer.catch(() => {});
  return answer;
}

async function deliver({ method, path, body, key, guest, leaves }) {
  const attempt = () => persist(method, path, { body, key });
  const answer = await (guest ? asGuest(guest, attempt) : attempt());
  if (leaves === location.hash) location.hash = `#/game/${answer.game.id}`;
  if (answer.game?.id === state.gameId && state.game) {
    acceptEvents(answer.events);
    await accept(answer.game).catch(() => {}); // the change is made, and the stream will show it
  }
  return answer;
}

async function refused(change, problem) {
  withdraw(change);
  complain(problem);
  // The screen offered something that the server refused, so the screen is out of date.
  if (state.game?.version) await readGame(state.game.id).catch(() => {});
}
