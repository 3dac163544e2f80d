// Takes in a table game as the server serves it.

import { readAll } from "../api/http.js";
import { heard } from "./copies.js";
import { keepApart } from "./decisions.js";
import { afterAll, withKnownIds } from "./entries.js";
import { merge, same } from "./merge.js";
import { addTable, allTables, findTable, saveTable } from "./store.js";

const latest = (table) => table && (table.theirs ?? table.base);

/** The game's events after `since`. They are read only if `atHand` lacks some. */
export async function eventsSince(since, game, atHand = []) {
  const wanted = ({ seq }) => seq > since && seq <= game.version;
  if (atHand.filter(wanted).length === game.version - since) return atHand.filter(wanted);
  return (await readAll(`/games/${game.id}/events?after=${since}&limit=1000`)).filter(wanted);
}

/**
 * `events` are any of the game's that are at hand. `id` names its table, if that doesn't know its
 * game yet, and `answered` is the table as it was when its first entry went, if this is the answer.
 */
export async function hear(game, events = [], id = game.id, answered = null) {
  const known = latest(findTable(id));
  if (known?.game.version > game.version) return;
  const news = await eventsSince(known?.game.version ?? 0, game, events);
  const theirs = heard(known, game, news);

  const table = findTable(id); // again: entries may have been made, or sent, in the meantime
  if (!table) return id === game.id && addTable(theirs);
  if (latest(table).game.version > game.version) return;
  const isAnswer = same(answered?.base, table.base) && same(answered.waiting[0], table.waiting[0]);
  const [arrived, rest] = [table.waiting.slice(0, +isAnswer), table.waiting.slice(+isAnswer)];
  const left = merge(afterAll(table.base, arrived), rest, theirs);
  if (left)
    return saveTable({ ...table, base: theirs, theirs: null, waiting: withKnownIds(theirs, left) });

  // The server gives up on a game that waits for a day, though the table went on without it.
  if (!news.some(({ reason }) => reason === "expired")) return saveTable({ ...table, theirs });
  const before = allTables().find(({ base }) => base.game.rematch === game.id);
  const { id: movedTo } = keepApart({ ...table, theirs }, before);
  return saveTable({ ...findTable(id), movedTo });
}
