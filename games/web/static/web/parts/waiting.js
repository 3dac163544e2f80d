// What was entered at a table and hasn't reached the server, and what to do if it is refused.

import { state } from "../state.js";
import { dropRefused, keepApart, restingOnFirst } from "../table/decisions.js";
import { isPlay } from "../table/entries.js";
import { goTo } from "../table/screen.js";
import { sendAgain } from "../table/send.js";
import { findTable, isOnServer, isUnsent, outlivesReload, readTable } from "../table/store.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, t } from "../words/index.js";
import { button } from "./controls.js";
import { confirmThat } from "./dialogs.js";

const ENTRIES_NAMED = 12;

function inWords(entries) {
  const words = entries
    .filter((entry) => isPlay(entry) || !entries.some(isPlay))
    .map((entry) =>
      t(entry.number === 0 ? "entry_mend_lives" : `entry_${entry.type}`, {
        ...entry,
        ...entry.who,
        faces: entry.faces?.join(""),
      }),
    );
  return [...(words.length > ENTRIES_NAMED ? ["…"] : []), ...words.slice(-ENTRIES_NAMED)].join(
    ", ",
  );
}

/** On a good connection the answer comes before this would show. */
export function waitingEntries() {
  const { table, stalled, refusals } = state;
  if (!table || !isUnsent(table) || !(stalled || refusals[table.id])) return nothing;
  return html`<p class="banner unsent">
    ${table.waiting.length ? t("waiting_to_send", { what: `${inWords(table.waiting)}.` }) : nothing}
    ${t(outlivesReload(table) ? "safe_here" : "keep_page_open")}
  </p>`;
}

/** Runs a decision on the table as it is by then, and shows the table that comes of it. */
export const decide = (decision) => () => {
  const table = readTable(state.table.id);
  const next = decision(table);
  sendAgain();
  if (next && next.id !== table.id) goTo(next);
  else if (!findTable(table.id)) location.assign("#/");
};

export const keepApartButton = () => button(t("keep_apart"), decide(keepApart));

export const askToDrop = (entries, decision) =>
  confirmThat(
    t("discard"),
    t(entries.length ? "discard_means" : "discard_round", { what: inWords(entries) }),
    decide(decision),
  );

/** The earlier round that this one can't be sent without, if that waits for a decision. */
function heldUpBy(table) {
  const before = !isOnServer(table) && table.previous && findTable(table.previous);
  if (!before) return null;
  return before.theirs || state.refusals[before.id] ? before : heldUpBy(before);
}

/** Scoring goes on beneath it, and nothing is dropped until the person says so. */
export function refusal() {
  const { table } = state;
  const earlier = table && heldUpBy(table);
  if (earlier)
    return html`<p class="banner warning">
      <a href="#/game/${earlier.id}">${t("earlier_round_waits")}</a>
    </p>`;
  const problem = table && isUnsent(table) && state.refusals[table.id];
  if (!problem) return nothing;
  const what = isOnServer(table) ? inWords(table.waiting.slice(0, 1)) : t("entry_game");
  const dropped = isOnServer(table) ? restingOnFirst(table) : table.waiting;
  return html`<section class="banner warning stack refusal" role="alert">
    <p>${t("not_taken", { what })} ${explain(problem)}</p>
    <div class="row tools">
      ${button(t("try_again"), sendAgain)}
      ${button(t("discard"), () => askToDrop(dropped, dropRefused))}${keepApartButton()}
    </div>
  </section>`;
}
