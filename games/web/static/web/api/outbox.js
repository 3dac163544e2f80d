// Makes each change happen once, and in order. It is stored with its Idempotency-Key as soon as it
// is asked for, and sent with that key until it is answered, after a reload too.

import { acceptEvents, acceptGame, state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { list, t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { asGuest } from "./account.js";
import { persist } from "./http.js";
import { readGame } from "./watch.js";

// Not crypto.randomUUID, which a page served by plain HTTP on a home network doesn't have.
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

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

export function withdraw(...changes) {
  store(stored().filter(({ key }) => !changes.some((change) => change.key === key)));
}

export function resumeUnanswered() {
  store(stored());
  for (const change of state.waiting) enqueue(change, []);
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
    acceptGame(answer.game);
  }
  return answer;
}

async function refused(change, problem) {
  // Totals entered after a refused one would land on the wrong players, so they go with it.
  const totals = change.path.endsWith("/score")
    ? stored().filter(({ path }) => path === change.path)
    : [];
  withdraw(change, ...totals);
  const lost = list(totals.map(({ body }) => String(body.total)));
  complain(problem, lost && t("not_counted", { totals: lost }));
  // The screen offered something that the server refused, so the screen is out of date.
  if (state.game) await readGame(state.game.id).catch(() => {});
}
