// Release 0.2 kept the last table game under `table`, and its waiting totals in the outbox. Each
// such game becomes a table here, and its totals become entries.

import { backOff, mayPass, request } from "../api/http.js";
import { forget, recall, remember } from "../storage.js";
import { heard } from "./copies.js";
import { unlessRefused } from "./entries.js";
import { eventsSince } from "./hear.js";
import { undone } from "./rules.js";
import { addTable, findTable, saveTable } from "./store.js";

export const isOldTotal = ({ path, body }) => path.endsWith("/score") && "expected_turn" in body;

const outbox = () => [recall("outbox") ?? []].flat();
const oldTotals = (id) => outbox().filter((change) => isOldTotal(change) && change.game === id);

const reading = new Map(); // by game

/** Runs `open` once that game's old totals are among its entries, so that none can overtake them. */
export const whenUpgraded = (id, open) => (reading.has(id) ? reading.get(id).then(open) : open());

export function upgradeStorage() {
  const saved = recall("table");
  const waitedFor = outbox().filter(isOldTotal);
  for (const id of new Set([saved?.game.id, ...waitedFor.map(({ game }) => game)])) {
    const kept = saved?.game.id === id ? saved : null;
    const log = kept?.events.filter(({ seq }) => seq <= kept.game.version);
    if (kept && log.length === kept.game.version) adopt(kept.game, log);
    else if (id) reading.set(id, adoptWithSignal(id, kept?.game));
  }
}

/** 0.2 kept only the last 200 events of one game, so any others have to be read. */
async function adoptWithSignal(id, saved) {
  for (let failures = 1; ; failures++) {
    try {
      const game = saved ?? (await request("GET", `/games/${id}`));
      return adopt(game, await eventsSince(0, game));
    } catch (problem) {
      if (!mayPass(problem)) return;
      await backOff(failures, problem.retryAfter);
    }
  }
}

function adopt(game, log) {
  const totals = oldTotals(game.id);
  const base = before(heard(null, game, log), totals[0]?.body.expected_turn);
  const entries = totals.map(({ body }) => ({ type: "score", ...body }));
  const table = findTable(game.id);
  if (!table) addTable(base, entries);
  else if (totals.length) saveTable({ ...table, base, theirs: null, waiting: entries });
  const keys = totals.map(({ key }) => key);
  remember(
    "outbox",
    outbox().filter(({ key }) => !keys.includes(key)),
  );
  if (recall("table")?.game.id === game.id) forget("table");
}

/**
 * The copy as it was when that turn began. The first total may have arrived since, or another
 * phone's may have taken its turn; with its older version, this copy is compared with the server's.
 */
function before(copy, turn) {
  const moves = turn && unlessRefused(() => undone(copy.game.rules, copy.moves, turn));
  if (!moves) return copy;
  const game = { ...copy.game, version: copy.seqs[moves.length] - 1 };
  return { ...copy, game, moves, seqs: copy.seqs.slice(0, moves.length) };
}
