// Seating the next round: an ordinary one, a knockout's, a final, or tables made by hand.

import { button, choice, tool } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, list, t } from "../words/index.js";
import { change, choose, refresh } from "./data.js";
import { alphabetical, tick } from "./fields.js";
import { state } from "./state.js";

const TABLE_SIZES = [2, 3, 4, 5, 6];
const LARGEST_TABLE = 100;
const MOST_BY_HAND = 60; // each is offered every table
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const WAITS = [10 * MINUTE, DAY, 7 * DAY, 14 * DAY];

const isOnline = (league) => league.dice === "server";
const ableToPlay = (league) =>
  league.members.filter(({ active, claimed }) => active && (claimed || !isOnline(league)));
const largestTable = ({ tables }) => Math.max(...tables.map(({ members }) => members.length));
// A game starts when its last player is ready, and a short clock would then catch the others away.
const mayWaitLong = (league) => isOnline(league) && (league.turn_seconds ?? HOUR) >= HOUR;
const numbers = (values) => values.map((value) => [value, value]);

/** A knockout goes on as it began, on another evening and another phone too. */
function tableSize(league) {
  const { size, seating } = state.leagueDraft;
  if (size) return size;
  if (seating === "knockout" && league.last) return largestTable(league.last);
  return isOnline(league) ? 2 : 4;
}

export function nextRound(league) {
  const methods = ["mix", "standings", ...(league.last ? ["knockout"] : [])];
  const method = methods.includes(state.leagueDraft.seating) ? state.leagueDraft.seating : "mix";
  const worded = methods.map((one) => [one, t(`league_seating_${one}`)]);
  const terms = html`${choice(t("league_seating"), worded, method, (seating) => choose({ seating }))}
  ${choice(t("league_table_size"), numbers(TABLE_SIZES), tableSize(league), (size) => choose({ size }))}
  ${isOnline(league) ? timeToGetReady(league) : nothing}`;
  return html`<section class="card stack">
    ${method === "knockout" ? knockout(league, terms) : ordinary(league, terms, method)}
  </section>`;
}

function timeToGetReady(league) {
  if (!mayWaitLong(league)) return html`<p class="note">${t("league_ten_minutes")}</p>`;
  const worded = WAITS.map((seconds) => {
    const [unit, size] = seconds < DAY ? ["minute", MINUTE] : ["day", DAY];
    return [seconds, (seconds / size).toLocaleString(language(), { style: "unit", unit })];
  });
  const chosen = state.leagueDraft.wait ?? WAITS[0];
  return choice(t("league_ready_time"), worded, chosen, (wait) => choose({ wait }));
}

async function seat(terms, handled = []) {
  choose({ tab: "rounds", round: null });
  const ready_seconds = mayWaitLong(state.league) ? state.leagueDraft.wait : undefined;
  const round = await change("POST", "/rounds", { ...terms, ready_seconds }, handled);
  if (round) scrollTo(0, 0);
  return round;
}

const seatFinal = (terms, handled) =>
  seat({ ...terms, final: true, title: t("league_final") }, handled);

const seatWords = ({ rounds }) => t("league_seat_round", { number: rounds + 1 });

function ordinary(league, terms, seating) {
  const { away } = state.leagueDraft;
  const expected = ableToPlay(league);
  const members = expected.map(({ id }) => id).filter((id) => !away.includes(id));
  const mark = (id, here) =>
    choose({ away: here ? away.filter((one) => one !== id) : [...away, id] });
  const box = ({ id, label }) =>
    html`<label class="league-tick">
      <input
        type="checkbox"
        .checked=${!away.includes(id)}
        @change=${({ target }) => mark(id, target.checked)}
      /><bdi>${label}</bdi>
    </label>`;
  const off = members.length < 2 || state.busy > 0;
  const round = () => seat({ members, table_size: tableSize(league), seating });
  return html`<h2>${t("league_here", { count: members.length })}</h2>
    ${isOnline(league) ? html`<p class="note">${t("league_online")}</p>` : nothing}
    <div class="league-ticks">${alphabetical(expected).map(box)}</div>
    <div class="row tools">
      ${tool("check", t("league_all"), () => choose({ away: [] }))}
      ${tool("cross", t("league_none"), () => choose({ away: expected.map(({ id }) => id) }))}
      ${members.length > 1 && members.length <= MOST_BY_HAND ? tool("pencil", t("league_by_hand"), () => askForTables(league, members)) : nothing}
    </div>
    ${terms}
    <div class="row even">
      ${button(t("league_seat_final"), () => askForFinal(members), { off })}
      ${button(seatWords(league), round, { kind: "gold", off })}
    </div>`;
}

function knockout(league, terms) {
  const { number, tables, sitting_out } = league.last;
  const options = [1, 2, 3].filter((count) => count < largestTable(league.last));
  const advance = Math.min(state.leagueDraft.advance ?? 1, options.length || 1);
  const unplayed = tables.filter(({ decided_by }) => !decided_by).map((table) => `${table.number}`);
  const active = new Set(ableToPlay(league).map(({ id }) => id));
  const best = ({ places, absent }) =>
    (places ?? []).filter((id) => !absent.includes(id)).slice(0, advance);
  const through = [...tables.flatMap(best), sitting_out].filter((id) => active.has(id));
  const table_size = tableSize(league);
  const isFinal = !unplayed.length && through.length <= table_size;
  const go = () => (isFinal ? seatFinal({ advance }) : seat({ advance, table_size }));
  const off = unplayed.length > 0 || through.length < 2 || state.busy > 0;
  return html`<h2>${t("league_through", { number, count: through.length })}</h2>
    ${through.length ? html`<p>${list(through.map((id) => league.labels.get(id)))}</p>` : nothing}
    ${unplayed.length ? html`<p class="note">${t("league_unplayed", { tables: list(unplayed) })}</p>` : nothing}
    ${options.length > 1 ? choice(t("league_advance"), numbers(options), advance, (count) => choose({ advance: count })) : nothing}
    ${terms}
    ${button(isFinal ? t("league_seat_the_final") : seatWords(league), go, { kind: "gold", off })}`;
}

function askForFinal(members) {
  const most = Math.min(members.length, LARGEST_TABLE);
  const content = html`<p>${t("league_final_means")}</p>
    <label
      >${t("league_finalists")}
      <input name="top" type="number" required min="2" max=${most} value=${Math.min(4, most)}
    /></label>`;
  ask(t("league_seat_final"), content, t("league_seat"), ({ top }) =>
    seatFinal({ members, top: Number(top) }, ["tie_at_cut"]).catch(async (tie) => {
      await refresh();
      askWhoGoesThrough(state.league, members, Number(top), tie.members);
    }),
  );
}

function askWhoGoesThrough({ standings, labels }, present, top, tied) {
  const ranked = standings.map(({ member }) => member).filter((id) => present.includes(id));
  const ahead = ranked.slice(
    0,
    ranked.findIndex((id) => tied.includes(id)),
  );
  const count = top - ahead.length;
  const drawLots = ({ target }) => {
    const lots = new Map(tied.map((id) => [id, Math.random()]));
    const drawn = tied.toSorted((a, b) => lots.get(a) - lots.get(b)).slice(0, count);
    for (const id of tied) target.closest("form").elements[`m${id}`].checked = drawn.includes(id);
    update({ notice: null });
  };
  const names = list(ahead.map((id) => labels.get(id)));
  const content = html`<p>
      ${ahead.length ? t("league_tie_ahead", { names }) : nothing}
      ${t("league_tie_means", { count })}
    </p>
    <div class="league-ticks">${tied.map((id) => tick(`m${id}`, labels.get(id)))}</div>
    <div class="row tools">${tool("people", t("league_draw_lots"), drawLots)}</div>`;
  ask(t("league_tie"), content, t("league_seat"), async (fields) => {
    const members = [...ahead, ...tied.filter((id) => fields[`m${id}`])];
    if (members.length < top) return update({ notice: t("league_tie_too_few", { count }) });
    return seatFinal({ members });
  });
}

function askForTables(league, present) {
  const members = alphabetical(league.members.filter(({ id }) => present.includes(id)));
  const most = Math.floor(members.length / 2);
  const count = Math.min(most, Math.ceil(members.length / tableSize(league)));
  const tables = Array.from({ length: most }, (_, at) => at + 1);
  const row = ({ id, label }, at) => {
    const first = Math.floor((at * count) / members.length) + 1;
    return html`<label class="league-by-hand"
      ><bdi>${label}</bdi>
      <select name="m${id}">
        ${tables.map((number) => html`<option value=${number} ?selected=${number === first}>${t("league_table", { number })}</option>`)}
        <option value="bye">${t("league_bye")}</option>
      </select></label
    >`;
  };
  ask(t("league_by_hand"), members.map(row), t("league_seat"), async (fields) => {
    const at = (place) => members.map(({ id }) => id).filter((id) => fields[`m${id}`] === place);
    const [byes, seated] = [at("bye"), tables.map((number) => at(String(number)))];
    const alone = seated.findIndex((table) => table.length === 1) + 1;
    if (byes.length > 1) return update({ notice: t("league_one_bye") });
    if (alone) return update({ notice: t("league_alone", { number: alone }) });
    return seat({ tables: seated.filter((table) => table.length), sitting_out: byes[0] });
  });
}
