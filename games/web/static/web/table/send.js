// Sends what waits on this phone by the ordinary routes, one request at a time.
//
// Each request carries the version that it was fitted to, so the server takes it once at most,
// however often and from however many tabs it is sent. Idempotency keys would last only a day.

import { makeGuest } from "../api/account.js";
import { backOff, mayPass, request } from "../api/http.js";
import { myName } from "../parts/name.js";
import { state, update } from "../state.js";
import { recall } from "../storage.js";
import { NEW_TABLE } from "./copies.js";
import { requestFor } from "./entries.js";
import { hear } from "./hear.js";
import { allTables, findTable, forgetTable, isOnServer, isUnsent, saveTable } from "./store.js";

const SLOW_MS = 1500;

/** A round is made after the one before has arrived, and reopened after its rematch is cancelled. */
function isDue(table) {
  if (!isUnsent(table) || table.theirs || state.refusals[table.id]) return false;
  const before = isOnServer(table) ? table.base.game.rematch : table.previous;
  const other = before && findTable(before);
  if (!other) return true;
  return isOnServer(table) ? other.waiting.at(-1)?.type !== "cancel" : !isUnsent(other);
}

const nextDue = () => allTables().findLast(isDue);

export async function sendWaiting() {
  if (state.sending || !nextDue()) return;
  update({ sending: true });
  for (let failures = 0, faults = 0, table = nextDue(); table; table = nextDue()) {
    const slow = setTimeout(update, SLOW_MS, { stalled: true });
    const problem = await inOneTab(() => sendFirst(findTable(table.id))).then(
      () => null,
      (problem) => problem,
    );
    clearTimeout(slow);
    faults = problem?.status === 500 ? faults + 1 : 0;
    failures = problem ? failures + 1 : 0;
    const passing = Boolean(problem) && mayPass(problem, faults);
    if (problem && !passing) update({ refusals: { ...state.refusals, [table.id]: problem } });
    if (passing !== state.stalled) update({ stalled: passing });
    if (passing) await backOff(failures, problem.retryAfter);
  }
  update({ sending: false, stalled: false });
}

/** Refusals are not stored, so a reload tries again too. */
export function sendAgain() {
  update({ refusals: {} });
  sendWaiting();
}

// Two tabs with no account would each make one. Plain HTTP has no locks.
const inOneTab = (task) => navigator.locks?.request("spyn.tables", task) ?? task();

async function sendFirst(table) {
  if (!table || !isDue(table)) return;
  if (!isOnServer(table)) return table.previous ? makeRematch(table) : makeGame(table);
  const { id, version } = table.base.game;
  const [first, ...later] = table.waiting;
  const needless = first.type === "life" && later.some(({ type }) => type === "start");
  const asked = !needless && requestFor(table.base.game, first);
  if (!asked) return saveTable({ ...table, waiting: later });
  const [method, path, fields] = asked;
  const body = fields && { ...fields, expected_version: version };
  const answer = await request(method, `/games/${id}${path}`, { body }).catch(async (problem) => {
    if (mayPass(problem)) throw problem;
    // A refusal stands only if the game is as this phone thought.
    const game = await request("GET", `/games/${id}`);
    if (game.version <= version) throw problem;
    await hear(game, [], table.id);
  });
  if (answer) await hear(answer.game, answer.events, table.id, table);
}

/** The table's id is the game's `ref`, by which a game whose answer was lost is found again. */
async function makeGame(table) {
  if (!recall("account")) await makeGuest(myName(), request);
  const ref = `table:${table.id}`;
  try {
    const found = (await request("GET", `/games?ref=${ref}&limit=50`)).results.at(-1);
    const { game, events } = found
      ? { game: await request("GET", `/games/${found.id}`), events: [] }
      : await request("POST", "/games", { body: { ...NEW_TABLE, players: [], ref }, key: ref });
    await hear(game, events, table.id);
  } catch (problem) {
    if (problem.code !== "invalid_token") throw problem; // the next try says so
  }
}

/** Whoever asks for a rematch gets the same one, however often. */
async function makeRematch(table) {
  const path = `/games/${findTable(table.previous).base.game.id}`;
  const { game, events } = await request("POST", `${path}/rematch`, { body: {} });
  const twin = findTable(game.id);
  if (twin && twin.id !== table.id && !isUnsent(twin)) forgetTable(twin);
  await hear(await request("GET", path));
  await hear(game, events, table.id);
}
