// A season's end: its champion, and the season after it.

import { submit } from "../api/changes.js";
import { readAll } from "../api/http.js";
import { button, field, icon } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { html, nothing } from "../vendor/lit-html.js";
import { list, t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { change, runs, showRound } from "./data.js";

const NAMED_AT_MOST = 5;

/** Of a league that has ended. `labels` has at least its champions. */
export function championWords({ champions }, labels) {
  const names = (champions ?? []).map((id) => labels.get(id));
  if (!names.length || names.length > NAMED_AT_MOST) return t("league_ended");
  return t(names.length > 1 ? "league_champions" : "league_champion", { names: list(names) });
}

/** At the top of the league's screen: who won, or that the final is over. */
export function outcome(league) {
  if (league.ended_at)
    return html`<section class="felt stack league-champion">
      ${icon("trophy")}
      <h2>${championWords(league, league.labels)}</h2>
      ${nextSeason(league)}
    </section>`;
  const winner = league.last?.final && league.last.tables[0]?.places?.[0];
  if (!winner) return nothing;
  return html`<section class="felt stack league-champion">
    <h2>${t("league_final_won", { name: league.labels.get(winner) })}</h2>
    ${runs(league) ? button(t("league_end"), () => askToEnd(league), { kind: "gold" }) : nothing}
  </section>`;
}

function nextSeason(league) {
  if (league.next_season)
    return html`<a class="button gold" href="#/league/${league.next_season}"
      >${t("league_to_next")}</a
    >`;
  return league.organiser
    ? button(t("league_next"), () => askForNextSeason(league), { kind: "gold" })
    : nothing;
}

export function askToEnd(league) {
  const champions = league.standings.filter(({ rank }) => rank === 1).map(({ member }) => member);
  const content = html`${champions.length <= NAMED_AT_MOST ? html`<h3>${championWords({ champions }, league.labels)}</h3>` : nothing}
    ${champions.length > 1 ? html`<p>${t("league_end_tied")}</p>` : nothing}
    <p>${t("league_end_means")}</p>`;
  ask(t("league_end"), content, t("league_end"), async () => {
    const ended = (await closeRounds(league)) && (await change("PATCH", "", { ended: true }));
    if (ended) scrollTo(0, 0);
    return ended;
  });
}

/** Stops at a round that can't be closed, and shows it. */
async function closeRounds({ id }) {
  const rounds = await readAll(`/leagues/${id}/rounds`).catch(complain);
  if (!rounds) return false;
  for (const { number } of rounds.filter(({ closed }) => !closed)) {
    if (await change("PATCH", `/rounds/${number}`, { closed: true })) continue;
    await showRound(number);
    return false;
  }
  return true;
}

export const askToReopen = () =>
  confirmThat(t("league_reopen_season"), t("league_reopen_season_means"), () =>
    change("PATCH", "", { ended: false }),
  );

function askForNextSeason({ id, name }) {
  const content = html`<p>${t("league_next_means")}</p>
    ${field(t("league_name"), "name", { value: name })}`;
  ask(t("league_next"), content, t("league_create"), async ({ name }) => {
    const next = await submit("POST", "/leagues", { name, after: id });
    if (next) location.hash = `#/league/${next.id}`;
    return next;
  });
}
