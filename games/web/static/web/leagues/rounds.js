// The rounds' tab: who sits where, results, and seating the next round.

import { button, choice, tool } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { qrCode } from "../parts/invite.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { change, choose, refresh } from "./data.js";
import { alphabetical, memberOptions, tick } from "./members.js";
import { state } from "./state.js";

const TABLE_SIZES = [2, 3, 4, 5, 6];

export const roundsTab = (league) =>
  html`${league.round ? roundShown(league) : html`<p class="note">${t("league_no_rounds")}</p>`}
  ${league.organiser ? nextRound(league) : nothing}`;

function showRound(number) {
  choose({ round: number === state.league.rounds ? null : number }); // null follows new rounds
  return refresh();
}

function roundShown(league) {
  const { number, title, closed, tables, sitting_out } = league.round;
  const step = (by, words) =>
    button(by < 0 ? "‹" : "›", () => showRound(number + by), {
      label: t(words),
      off: number + by < 1 || number + by > league.rounds,
    });
  return html`<div class="row league-round">
      ${step(-1, "league_earlier")}
      <h2>
        <bdi>${title ?? t("league_round", { number })}</bdi>
        ${closed ? html`<small>${t("league_closed")}</small>` : nothing}
      </h2>
      ${step(1, "league_later")}
    </div>
    <div class="league-tables">${tables.map((table) => tableCard(league, table))}</div>
    ${sitting_out ? html`<p>${t("league_sits_out", { name: league.labels.get(sitting_out) })}</p>` : nothing}
    ${league.organiser ? roundButtons(league) : nothing}`;
}

function roundButtons({ round: { number, closed, tables }, rounds }) {
  const path = `/rounds/${number}`;
  const withdraw = () =>
    ask(
      t("league_withdraw"),
      html`<p>${t("league_withdraw_means")}</p>`,
      t("league_withdraw"),
      () => change("DELETE", path),
    );
  const mayGo = !closed && number === rounds && !tables.some(({ places }) => places);
  return html`<div class="row even">
    ${mayGo ? button(t("league_withdraw"), withdraw) : nothing}
    ${button(t(closed ? "league_reopen" : "league_close"), () => change("PATCH", path, { closed: !closed }))}
  </div>`;
}

function tableCard(league, table) {
  const { number, game, code, members, places, absent, decided_by, note } = table;
  const open = league.organiser && !league.round.closed;
  const atTable = open && league.dice === "table" && !decided_by;
  const name = (member) =>
    html`<li class=${member === league.member ? "mine" : ""}>
      <bdi>${league.labels.get(member)}</bdi>
      ${absent.includes(member) ? html`<small>${t("league_absent")}</small>` : nothing}
    </li>`;
  const title = t("league_table", { number });
  return html`<section class="card stack league-table" aria-label=${title}>
    <h3>${title} <small>${t(table.void ? "league_void" : `league_by_${decided_by}`)}</small></h3>
    <div class="row">
      ${
        places
          ? html`<ol>
              ${places.map(name)}
            </ol>`
          : html`<ul>
              ${members.map(name)}
            </ul>`
      }
      ${atTable && code ? tableCode(title, table) : nothing}
    </div>
    ${note ? html`<p class="note"><bdi>${note}</bdi></p>` : nothing}
    <div class="row tools">
      ${game ? html`<a class="button tool" href="#/game/${game}">${t("league_game")}</a>` : nothing}
      ${open ? tool("pencil", t("league_result"), () => askForResult(league, table)) : nothing}
      ${open && decided_by === "organiser" ? tool("undo", t("league_use_game"), () => change("DELETE", resultPath(league, table))) : nothing}
      ${atTable && latecomers(league).length ? tool("plus", t("league_late"), () => askWhoIsLate(league, table)) : nothing}
    </div>
  </section>`;
}

/** A tap enlarges it, to be scanned from across the table. */
function tableCode(title, { game, code }) {
  const link = new URL(`#/game/${game}/${code}`, location.href).href;
  const large = () =>
    html`<div class="league-qr">${qrCode(link)}<b translate="no">${code}</b></div>`;
  const enlarge = () => ask(title, large());
  return button(large(), enlarge, { kind: "league-code", label: t("league_qr", { code }) });
}

const tablePath = ({ round }, { number }) => `/rounds/${round.number}/tables/${number}`;
const resultPath = (league, table) => `${tablePath(league, table)}/result`;

function askForResult(league, table) {
  const order = [...(table.places ?? table.members)];
  // Choosing a member for a place swaps the two, so that each is placed once.
  const swap = (at, { form, value }) => {
    const from = order.indexOf(Number(value));
    [order[at], order[from]] = [order[from], order[at]];
    form.elements[`place${from}`].value = order[from];
  };
  const place = (chosen, at) =>
    html`<label
      >${t("league_place", { number: at + 1 })}
      <select name="place${at}" @change=${({ target }) => swap(at, target)}>
        ${table.members.map((id) => html`<option value=${id} ?selected=${id === chosen}>${league.labels.get(id)}</option>`)}
      </select></label
    >`;
  const content = html`${order.map(place)} ${tick("nobody", t("league_void_it"), table.void)}
    <label
      >${t("league_note")}<input name="note" value=${table.note ?? ""} maxlength="200"
    /></label>`;
  ask(t("league_table", table), content, t("save"), ({ nobody, note }) =>
    change("PUT", resultPath(league, table), {
      places: nobody ? null : order,
      note: note.trim() || undefined,
    }),
  );
}

function latecomers({ members, round }) {
  const seated = new Set(round.tables.flatMap((table) => table.members));
  return members.filter(({ id, active }) => active && !seated.has(id));
}

function askWhoIsLate(league, table) {
  const content = html`<label
    >${t("league_member")}<select name="member">
      ${memberOptions(latecomers(league))}
    </select></label
  >`;
  ask(t("league_late"), content, t("league_seat"), (fields) => {
    const member = Number(fields.member);
    choose({ away: state.leagueDraft.away.filter((id) => id !== member) });
    return change("POST", `${tablePath(league, table)}/members`, { member });
  });
}

async function seat(body) {
  choose({ tab: "rounds", round: null });
  const round = await change("POST", "/rounds", body);
  if (round) scrollTo(0, 0);
  return round;
}

function askForFinal(members) {
  const most = Math.min(members.length, 100);
  const content = html`<p>${t("league_final_means")}</p>
    <label
      >${t("league_finalists")}
      <input name="top" type="number" required min="2" max=${most} value=${Math.min(4, most)}
    /></label>`;
  ask(t("league_seat_final"), content, t("league_seat"), ({ top }) =>
    seat({ members, top: Number(top), table_size: Number(top), title: t("league_final") }),
  );
}

function nextRound(league) {
  const { away, seating, size } = state.leagueDraft;
  const online = league.dice === "server";
  const table_size = size ?? (online ? 2 : 4);
  const expected = league.members.filter(({ active, claimed }) => active && (claimed || !online));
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
  const methods = ["mix", "standings"].map((method) => [method, t(`league_seating_${method}`)]);
  return html`<section class="card stack">
    <h2>${t("league_here", { count: members.length })}</h2>
    ${online ? html`<p class="note">${t("league_online")}</p>` : nothing}
    <div class="league-ticks">${alphabetical(expected).map(box)}</div>
    <div class="row tools">
      ${tool("check", t("league_all"), () => choose({ away: [] }))}
      ${tool("cross", t("league_none"), () => choose({ away: expected.map(({ id }) => id) }))}
    </div>
    ${choice(
      t("league_table_size"),
      TABLE_SIZES.map((n) => [n, n]),
      table_size,
      (n) => choose({ size: n }),
    )}
    ${choice(t("league_seating"), methods, seating, (method) => choose({ seating: method }))}
    <div class="row even">
      ${button(t("league_seat_final"), () => askForFinal(members), { off })}
      ${button(t("league_seat_round", { number: league.rounds + 1 }), () => seat({ members, table_size, seating }), { kind: "gold", off })}
    </div>
  </section>`;
}
