// The standings' tab, with the organiser's bonuses and penalties.

import { icon, iconButton, tool } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, t } from "../words/index.js";
import { change, runs } from "./data.js";
import { eitherField, memberField } from "./fields.js";

const HEADINGS = ["rank", "member", "points", "games", "wins"];

export function standingsTab(league) {
  // The same decimals on every line, so that they line up.
  const digits = league.standings.every(({ points }) => Number.isInteger(points)) ? 0 : 2;
  const format = new Intl.NumberFormat(language(), { minimumFractionDigits: digits });
  const crown = html`<span role="img" aria-label=${t("league_crown")}>${icon("crown")}</span>`;
  const line = ({ rank, member, label, points, games, wins, active, final_place }) =>
    html`<tr class=${member === league.member ? "mine" : ""}>
      <td>${rank}</td>
      <th scope="row">
        <bdi>${label}</bdi>
        ${league.ended_at && league.champions.includes(member) ? crown : nothing}
        ${final_place ? html`<small>${t("league_finalist")}</small>` : nothing}
        ${active ? nothing : html`<small>${t("league_dropped_out")}</small>`}
      </th>
      <td>${format.format(points)}</td>
      <td>${games}</td>
      <td>${wins}</td>
    </tr>`;
  return html`<div class="card stack">
      <table class="league-standings">
        <thead>
          <tr>
            ${HEADINGS.map((name) => html`<th scope="col">${t(`league_${name}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${league.standings.map(line)}
        </tbody>
      </table>
      <p class="note">${order(league)}</p>
    </div>
    ${adjustments(league)}`;
}

export const tieBreakWords = (tie_breaks) =>
  ["points", ...tie_breaks].map((name) => t(`league_by_${name}`)).join(t("league_then"));

function order({ tie_breaks, standings }) {
  const words = t("league_order", { order: tieBreakWords(tie_breaks) });
  return standings[0]?.final_place ? `${t("league_order_final")} ${words}` : words;
}

function adjustments(league) {
  const changes = runs(league) && !league.ended_at;
  const line = ({ id, member, points, note }) => {
    const signed = points.toLocaleString(language(), { signDisplay: "always" });
    const values = { name: league.labels.get(member), points: signed };
    const withdraw = () =>
      confirmThat(t("league_take_back"), t("league_take_back_named", values), () =>
        change("DELETE", `/adjustments/${id}`),
      );
    return html`<li class="row">
      <b>${signed}</b>
      <span
        ><bdi>${values.name}</bdi> <small><bdi>${note}</bdi></small></span
      >
      ${changes ? iconButton("cross", t("league_take_back_named", values), withdraw) : nothing}
    </li>`;
  };
  return html`${
    league.adjustments.length
      ? html`<section class="card stack">
          <h2>${t("league_adjustments")}</h2>
          <ul class="league-members">
            ${league.adjustments.map(line)}
          </ul>
        </section>`
      : nothing
  }
  ${changes && league.members.length ? html`<div class="row tools">${tool("plus", t("league_adjust"), () => askToAdjust(league))}</div>` : nothing}`;
}

function askToAdjust(league) {
  // The sign is a choice, since a phone's number pad has no minus.
  const signs = [
    [1, t("league_bonus")],
    [-1, t("league_penalty")],
  ];
  const content = html`${memberField(t("league_member"), league.members)}
    ${eitherField(t("league_adjust"), "sign", signs)}
    <label>${t("league_points")}<input name="points" inputmode="decimal" required /></label>
    <label>${t("league_note")}<input name="note" maxlength="200" /></label>`;
  ask(t("league_adjust"), content, t("save"), async ({ member, sign, points, note }) => {
    const amount = Number(points.replace(",", "."));
    if (!(amount > 0)) return update({ notice: t("league_adjust_amount"), invalid: ["points"] });
    return change("POST", "/adjustments", {
      member: Number(member),
      points: sign * amount,
      note: note.trim() || undefined,
    });
  });
}
