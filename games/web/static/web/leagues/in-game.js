// Above a league's game: where it belongs, whether it counts, and where to go next.

import { submit } from "../api/changes.js";
import { pause, request } from "../api/http.js";
import { readGame } from "../api/watch.js";
import { button } from "../parts/controls.js";
import { update } from "../state.js";
import { recall, remember } from "../storage.js";
import { findTable } from "../table/store.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { championLabels, readRound } from "./data.js";
import { goToTable } from "./home.js";
import { championWords } from "./season.js";
import { state } from "./state.js";

const LOOK_EVERY_MS = { playing: 15_000, otherwise: 4000 };
const REMATCHES_KEPT = 20;

export async function followGamesLeague(signal) {
  state.gamesLeague = null;
  let [readAt, status] = [0, null];
  while (!signal.aborted) {
    const { game } = state;
    const every = LOOK_EVERY_MS[game?.status] ?? LOOK_EVERY_MS.otherwise;
    if (
      game?.league &&
      !document.hidden &&
      (game.status !== status || Date.now() > readAt + every)
    ) {
      const found = await read(game).catch(() => state.gamesLeague); // the game matters more
      [readAt, status] = [Date.now(), game.status];
      if (!signal.aborted) update({ gamesLeague: found });
    }
    await pause(game ? 1000 : 200, signal);
  }
}

async function read({ league: id, league_table: place }) {
  const league = await request("GET", `/leagues/${id}`);
  const round = place && (await readRound(league, place.round));
  const table = round?.tables.find(({ number }) => number === place.number);
  return { league, round, table, labels: await championLabels(league) };
}

const rematches = () => recall("leagueRematches") ?? [];

/** A rematch doesn't name the game before it, so this device notes those that leave a league. */
function noteRematch(id) {
  if (id && !rematches().includes(id))
    remember("leagueRematches", [id, ...rematches()].slice(0, REMATCHES_KEPT));
}

function isRematch(game) {
  const noted = ({ id }) => rematches().includes(id);
  // A table's next round is made on the phone first, and has no id of the server's yet.
  const before = state.table?.previous && findTable(state.table.previous)?.base.game;
  return noted(game) || Boolean(before && (before.league || noted(before)));
}

/** Whoever asks for an online rematch is taken to it before the game that they leave names it. */
async function noteRematchOf(game) {
  const now = await request("GET", `/games/${game.id}`).catch(() => game);
  noteRematch(now.rematch);
  update({});
}

let leftBehind = null; // the finished online game that was last on screen

export function aboveGame(game) {
  if (leftBehind && leftBehind.id !== game.id) noteRematchOf(leftBehind);
  leftBehind = null;
  const follows = isRematch(game);
  if (follows) noteRematch(game.id);
  if (follows || game.league) {
    noteRematch(game.rematch);
    if (game.dice === "server" && game.status === "finished" && !game.rematch) leftBehind = game;
  }
  if (follows) return html`<p class="banner">${t("league_is_rematch")}</p>`;
  if (!game.league) return nothing;
  const { league, round, table, labels } = state.gamesLeague ?? {};
  const place = game.league_table;
  const parts = [
    league?.name ?? t("league_back"),
    place && (round?.title ?? t("league_round", { number: place.round })),
    place && !round?.final && t("league_table", place),
  ];
  const isOver = game.ended_at || table?.decided_by;
  return html`<p class="banner league-place">
      <a href="#/league/${game.league}"><bdi>${parts.filter(Boolean).join(" · ")}</bdi></a>
    </p>
    <div class="stack league-news" role="status">
      ${verdict(game, table)} ${league && !isOver ? wayBack(game, league) : nothing}
      ${league?.ended_at ? html`<p class="banner">${championWords(league, labels)}</p>` : nothing}
      ${isOver && league?.table && league.table.game !== game.id ? goToTable(league) : nothing}
    </div>`;
}

/** A member who has left their seat gets it again by joining the league again. */
function wayBack(game, { member, code }) {
  const seat = member && game.players.find((player) => player.member === member);
  const isLent = game.dice === "table" && !seat?.open; // a friend plays it
  if (!seat || seat.mine || seat.alive === false || isLent) return nothing;
  const sit = async () =>
    (await submit("POST", "/leagues/join", { code })) && readGame(game.id).catch(() => {});
  return button(t("league_sit_again", seat), sit, { kind: "gold" });
}

function verdict(game, table) {
  if (table?.decided_by === "organiser")
    return html`<p class="banner warning">
      ${t(table.void ? "league_voided" : "league_overruled")}
    </p>`;
  if (game.status !== "cancelled" || !table?.decided_by) return nothing;
  const winner = game.players.find(({ member }) => member === table.places?.[0]);
  const words = winner ? t("league_walkover", winner) : table.void && t("league_no_points");
  return words ? html`<p class="banner">${words}</p>` : nothing;
}

export const underWinner = (game) =>
  game.league && (game.rematch || game.actions.includes("rematch"))
    ? html`<p class="note">${t("league_rematch")}</p>`
    : nothing;
