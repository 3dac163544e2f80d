// A league's screen: who I am in it, and its tabs.

import { createGame, submit } from "../api/changes.js";
import { API } from "../api/http.js";
import { button, choice, field, pageLink, tool } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { myName } from "../parts/name.js";
import { mention } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, language, t } from "../words/index.js";
import { choose, refresh } from "./data.js";
import { goToTable } from "./home.js";
import { memberOptions, membersTab } from "./members.js";
import { roundsTab } from "./rounds.js";
import { settingsTab } from "./settings.js";
import { state } from "./state.js";

const TABS = { rounds: roundsTab, standings, members: membersTab, settings: settingsTab };

export function leagueScreen(invitation) {
  const { league, leagueFailure, leagueDraft } = state;
  if (leagueFailure) return html`<h1 class="loading">${explain(leagueFailure)}</h1>`;
  if (!league) return html`<h1 class="loading">${t("loading")}</h1>`;
  const tabs = Object.keys(TABS).filter((name) => name !== "settings" || league.organiser);
  const tab = tabs.includes(leagueDraft.tab) ? leagueDraft.tab : firstTab(league);
  const code = league.code ?? invitation;
  const sheet = `${API}/leagues/${league.id}/sheet?lang=${language()}`;
  return html`<div class="page stack league">
    <h1><bdi>${league.name}</bdi></h1>
    ${league.table ? goToTable(league) : nothing}
    ${code && !league.member && !league.organiser ? claim(league, code) : nothing}
    ${league.member ? html`<p class="note">${t("league_you_are", { name: league.labels.get(league.member) })}</p>` : nothing}
    ${choice(
      t("league_show"),
      tabs.map((name) => [name, t(`league_${name}`)]),
      tab,
      (name) => choose({ tab: name }),
    )}
    ${TABS[tab](league)}
    <div class="row tools">
      ${pageLink("printer", t("league_page"), sheet)}
      ${league.organiser && !league.member ? tool("person", t("league_play_too"), () => askToClaim(league, code)) : nothing}
      ${league.member && league.free_games ? tool("plus", t("league_free_game"), () => freeGame(league)) : nothing}
      ${league.organiser ? nothing : tool("warning", t("report"), () => askToReport(league))}
    </div>
  </div>`;
}

const firstTab = ({ rounds, organiser }) => (organiser && !rounds ? "members" : "rounds");

const freeGame = ({ id, labels, member }) =>
  createGame(myName(), { league: id, players: [{ name: labels.get(member) }] });

const claim = (league, code) =>
  html`<section class="felt stack">
    <h2>${t("league_who")}</h2>
    <p>${t("league_claim_about")}</p>
    ${button(t("league_claim"), () => askToClaim(league, code), { kind: "gold big" })}
  </section>`;

function askToClaim(league, code) {
  const free = league.members.filter(({ claimed, active }) => active && !claimed);
  const showName = ({ target }) => {
    target.form.elements.name.closest("label").hidden = target.value !== "new";
  };
  const content = html`<label ?hidden=${!free.length}
      >${t("league_on_list")}
      <select name="member" required @change=${showName}>
        ${free.length ? html`<option value=""></option>` : nothing} ${memberOptions(free)}
        <option value="new">${t("league_not_listed")}</option>
      </select></label
    >
    <label ?hidden=${free.length}
      >${t("your_name")}<input name="name" value=${myName()} autocomplete="nickname"
    /></label>`;
  ask(t("league_who"), content, t("join"), async ({ member, name }) => {
    const who = member === "new" ? { name } : { member: Number(member) };
    const joined = await submit("POST", "/leagues/join", { code, ...who });
    await refresh();
    return joined;
  });
}

function askToReport({ id, name, members }) {
  const content = html`<label
      >${t("league_what")}
      <select name="member">
        <option value="">${name}</option>
        ${memberOptions(members)}
      </select></label
    >
    ${field(t("reason"), "reason")}`;
  ask(t("report"), content, t("send"), async ({ member, reason }) => {
    const body = { member: Number(member) || undefined, reason };
    const sent = await submit("POST", `/leagues/${id}/reports`, body);
    if (sent) mention(t("reported"));
    return sent;
  });
}

function standings(league) {
  const line = ({ rank, member, label, points, games, wins }) =>
    html`<tr class=${member === league.member ? "mine" : ""}>
      <td>${rank}</td>
      <th scope="row"><bdi>${label}</bdi></th>
      <td>${points.toLocaleString(language())}</td>
      <td>${games}</td>
      <td>${wins}</td>
    </tr>`;
  const headings = ["rank", "member", "points", "games", "wins"];
  return html`<div class="card">
    <table class="league-standings">
      <thead>
        <tr>
          ${headings.map((name) => html`<th scope="col">${t(`league_${name}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${league.standings.map(line)}
      </tbody>
    </table>
  </div>`;
}
