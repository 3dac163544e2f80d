// The rounds' tab: who sits where, and each table's result.

import { button, tool } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { qrCode } from "../parts/invite.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { change, choose, latecomers, runs, showRound, tablePath, takesLatecomers } from "./data.js";
import { memberField } from "./fields.js";
import { askForResult, askToRemoveResult } from "./results.js";
import { nextRound } from "./seating.js";
import { state } from "./state.js";

const mayChange = (league) => runs(league) && !league.ended_at;

export const roundsTab = (league) =>
  html`${league.round ? roundShown(league) : html`<p class="note">${t("league_no_rounds")}</p>`}
  ${mayChange(league) ? nextRound(league) : nothing}`;

function roundShown(league) {
  const { number, title, closed, final, tables, sitting_out } = league.round;
  const step = (by, words) =>
    button(by < 0 ? "‹" : "›", () => showRound(number + by), {
      label: t(words),
      off: number + by < 1 || number + by > league.rounds,
    });
  return html`<div class="row league-round">
      ${step(-1, "league_earlier")}
      <h2>
        <bdi>${title ?? t(final ? "league_final" : "league_round", { number })}</bdi>
        ${closed ? html`<small>${t("league_closed")}</small>` : nothing}
      </h2>
      ${step(1, "league_later")}
    </div>
    ${final ? html`<p class="note">${t("league_final_counts")}</p>` : nothing}
    <div class="league-tables">${tables.map((table) => tableCard(league, table))}</div>
    ${sitting_out ? html`<p>${t("league_sits_out", { name: league.labels.get(sitting_out) })}</p>` : nothing}
    ${mayChange(league) ? roundButtons(league) : nothing}`;
}

function roundButtons({ round: { number, closed, tables }, rounds }) {
  const path = `/rounds/${number}`;
  const withdraw = () =>
    confirmThat(t("league_withdraw"), t("league_withdraw_means"), () => change("DELETE", path));
  const mayGo = !closed && number === rounds && !tables.some(({ places }) => places);
  return html`<div class="row even">
    ${mayGo ? button(t("league_withdraw"), withdraw) : nothing}
    ${button(t(closed ? "league_reopen" : "league_close"), () => change("PATCH", path, { closed: !closed }))}
  </div>`;
}

function tableCard(league, table) {
  const { number, game, code, members, places, absent, decided_by, note } = table;
  const open = mayChange(league) && !league.round.closed;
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
      ${open && decided_by === "organiser" ? tool("undo", t("league_use_game"), () => askToRemoveResult(league, table)) : nothing}
      ${takesLatecomers(league, table) ? tool("plus", t("league_late"), () => askWhoIsLate(league, table)) : nothing}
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

function askWhoIsLate(league, table) {
  const content = memberField(t("league_member"), latecomers(league));
  ask(t("league_late"), content, t("league_seat"), (fields) => {
    const member = Number(fields.member);
    choose({ away: state.leagueDraft.away.filter((id) => id !== member) });
    return change("POST", `${tablePath(league, table)}/members`, { member });
  });
}
