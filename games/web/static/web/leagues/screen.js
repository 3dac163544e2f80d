// A league's screen: its champion, who I am in it, and its tabs.

import { createGame, submit } from "../api/changes.js";
import { API } from "../api/http.js";
import { choice, field, pageLink, tool } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { myName } from "../parts/name.js";
import { mention } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, language, t } from "../words/index.js";
import { askToClaim, whoIAm } from "./claim.js";
import { choose, runs } from "./data.js";
import { memberOptions } from "./fields.js";
import { goToTable } from "./home.js";
import { membersTab } from "./members.js";
import { roundsTab } from "./rounds.js";
import { outcome } from "./season.js";
import { settingsTab } from "./settings.js";
import { standingsTab } from "./standings.js";
import { state } from "./state.js";

const TABS = {
  rounds: roundsTab,
  standings: standingsTab,
  members: membersTab,
  settings: settingsTab,
};

export function leagueScreen() {
  const { league, leagueFailure, leagueDraft, leagueInvite } = state;
  if (leagueFailure) return html`<h1 class="loading">${explain(leagueFailure)}</h1>`;
  if (!league) return html`<h1 class="loading">${t("loading")}</h1>`;
  const tabs = Object.keys(TABS).filter((name) => name !== "settings" || runs(league));
  const tab = tabs.includes(leagueDraft.tab) ? leagueDraft.tab : firstTab(league);
  const code = league.code ?? leagueInvite;
  const sheet = `${API}/leagues/${league.id}/sheet?lang=${language()}`;
  const offer = (when, name, words, act) =>
    when && !league.ended_at ? tool(name, t(words), act) : nothing;
  return html`<div class="page stack league">
    <h1><bdi>${league.name}</bdi></h1>
    ${outcome(league)} ${league.table ? goToTable(league) : nothing} ${whoIAm(league, code)}
    ${choice(
      t("league_show"),
      tabs.map((name) => [name, t(`league_${name}`)]),
      tab,
      (name) => choose({ tab: name }),
    )}
    ${TABS[tab](league)}
    <div class="row tools">
      ${pageLink("printer", t("league_page"), sheet)}
      ${offer(league.organiser && !league.member, "person", "league_play_too", () => askToClaim(league, code))}
      ${offer(league.member && league.free_games, "plus", "league_free_game", () => freeGame(league))}
      ${league.organiser ? nothing : tool("warning", t("report"), () => askToReport(league))}
    </div>
  </div>`;
}

function firstTab(league) {
  if (league.ended_at) return "standings";
  return runs(league) && !league.rounds ? "members" : "rounds";
}

const freeGame = ({ id, labels, member }) =>
  createGame(myName(), { league: id, players: [{ name: labels.get(member) }] });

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
