// On home: the way to my table, my leagues, and making or finding one.

import { findCode, submit } from "../api/changes.js";
import { readAll, request } from "../api/http.js";
import { button, field, icon } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { championLabels, readRound } from "./data.js";
import { championWords } from "./season.js";
import { state } from "./state.js";

const CLOCK_SECONDS = 60; // so that one who leaves can't hold up an online round

export async function listLeagues() {
  try {
    const leagues = recall("account") ? await readAll("/leagues?limit=50") : [];
    const labelled = async (league) => ({ ...league, labels: await championLabels(league) });
    update({ myLeagues: await Promise.all(leagues.map(labelled)) });
  } catch {
    // What was read before stays: a bad moment mustn't hide the way to the table.
  }
}

let checked = null; // the list of games that `decidedGames` is about

/** A table played on paper leaves its game waiting, until a day after the round is closed. */
export async function findDecidedGames() {
  const games = state.myGames;
  if (games === checked || !Array.isArray(games)) return;
  checked = games;
  // Whoever scanned a table's code needn't be a member, so these may not be among my leagues.
  const [leagues, decidedGames] = [new Map(), []];
  try {
    for (const { id, league, league_table: place } of games.filter((one) => one.league_table)) {
      if (!leagues.has(league)) leagues.set(league, await request("GET", `/leagues/${league}`));
      const { tables } = await readRound(leagues.get(league), place.round);
      if (tables.some((table) => table.game === id && table.decided_by)) decidedGames.push(id);
    }
    update({ decidedGames });
  } catch {
    // Home reads its games again soon.
  }
}

export const goToTable = ({ table }) =>
  html`<a class="button gold big" href="#/game/${table.game}">${t("league_go", table)}</a>`;

export const tablesWaiting = () =>
  state.myLeagues
    ?.filter(({ table }) => table)
    .map(
      (league) =>
        html`<section class="felt stack league-call">
          <h2><bdi>${league.name}</bdi></h2>
          ${goToTable(league)}
        </section>`,
    );

function askToCreate() {
  const content = html`${field(t("league_name"), "name")}
    <label
      >${t("league_dice")}
      <select name="dice">
        <option value="table">${t("league_dice_table")}</option>
        <option value="server">${t("league_dice_server")}</option>
      </select></label
    >`;
  ask(t("league_new"), content, t("league_create"), async ({ name, dice }) => {
    const turn_seconds = dice === "server" ? CLOCK_SECONDS : null;
    const league = await submit("POST", "/leagues", { name, dice, turn_seconds });
    if (league) location.hash = `#/league/${league.id}`;
    return league;
  });
}

export async function findLeague(code) {
  const league = await findCode("/leagues/find", { code });
  const plain = code.normalize("NFKC").replace(/[^a-z\d]/gi, "");
  if (league) location.hash = `#/league/${league.id}/${plain}`;
}

const link = (league) =>
  html`<li>
    <a href="#/league/${league.id}">
      ${icon("trophy")}
      <span
        ><bdi>${league.name}</bdi>
        ${league.ended_at ? html`<span class="league-won">${championWords(league, league.labels)}</span>` : nothing}</span
      >
    </a>
  </li>`;

export const homeCard = () =>
  html`<section class="way colour-3">
      ${icon("trophy")}
      <h2>${t("league_leagues")}</h2>
      <p>${t("league_about")}</p>
      <div class="row even">${button(t("league_new"), askToCreate, { kind: "tinted" })}</div>
    </section>
    ${
      state.myLeagues?.length
        ? html`<section class="games">
            <h2>${t("league_mine")}</h2>
            <ul>
              ${state.myLeagues.map(link)}
            </ul>
          </section>`
        : nothing
    }`;
