// The three ways in, and the games to go back to.

import { changeGame, createGame, enterCode, playBot } from "../api/changes.js";
import { API, pause, readAll, request } from "../api/http.js";
import { button, icon, iconButton, pageLink, submitted } from "../parts/controls.js";
import { confirmThat } from "../parts/dialogs.js";
import { die } from "../parts/dice.js";
import { FAILED, gameList, gameName, isBotGame, waitsForMe } from "../parts/games.js";
import { myName, nameField } from "../parts/name.js";
import { openSlots, slot } from "../plugins.js";
import { state, update } from "../state.js";
import { recall } from "../storage.js";
import { keepScore } from "../table/screen.js";
import { allTables, gameAt, isUnsent } from "../table/store.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, t } from "../words/index.js";

export const BOTS = ["easy", "normal", "perfect"];
export const botPlayer = (bot) => ({ bot, name: t(`bot_name_${bot}`) });

const REFRESH_MS = 10_000;
const HIDDEN_REFRESH_MS = 30_000;
const RECENT_SHOWN = 3;

export const home = {
  async open(signal) {
    Object.assign(state, { myGames: null, recentGames: null, openGames: null });
    while (!signal.aborted) {
      openSlots(["calls", "online", "home", "links"], signal);
      await readLists();
      await pause(document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS, signal);
    }
  },
  title: () => (loaded(state.myGames).some(waitsForMe) ? t("your_turn") : null),
  view: () =>
    html`<div class="home">
      <div class="hero">
        <div class="fan">
          ${[4, 6, 5, 6, 6, 5].map((face, at) => die(face, at === 3 ? "held" : ""))}
        </div>
        <h1 class="logo">Spyn</h1>
        <p>${t("tagline")}</p>
      </div>
      <div class="stack">
        ${slot("calls")} ${nameField()} ${atTheTable()} ${codeBox()}
        ${recall("account") ? myGames() : nothing} ${againstABot()} ${online()} ${slot("home")}
        ${recall("account") ? recentGames() : nothing}
        <div class="row tools">
          ${pageLink("printer", t("blank_sheet"), `${API}/sheet?lang=${language()}`)}${slot("links")}
        </div>
      </div>
    </div>`,
};

const loaded = (games) => (Array.isArray(games) ? games : []);
const firstPage = async (query) => (await request("GET", `/games?${query}`)).results;

async function readLists() {
  const signedIn = recall("account");
  const reads = [
    signedIn ? readMyGames() : [],
    signedIn ? firstPage(`mine=true&status=finished&limit=${RECENT_SHOWN}`) : [],
    firstPage("open=true&limit=10").then((games) => games.filter((game) => !game.code)),
  ];
  const [myGames, recentGames, openGames] = (await Promise.allSettled(reads)).map((read) =>
    read.status === "fulfilled" ? read.value : FAILED,
  );
  update({ myGames, recentGames, openGames });
}

async function readMyGames() {
  const games = await readAll("/games?mine=true&status=waiting,playing&limit=50");
  // A list shows a game's first seats only, so in a big one the server says whose turn it is.
  const big = games.filter(
    (game) => game.dice === "server" && game.player_count > game.players.length,
  );
  const inTurn = big.length ? await readAll("/games?my_turn=true&limit=50") : [];
  for (const game of big) game.myTurn = inTurn.some(({ id }) => id === game.id);
  return games.sort((a, b) => urgency(a) - urgency(b));
}

/** Lowest first: those that wait for this player, by their deadline. */
function urgency(game) {
  if (!waitsForMe(game)) return Number.MAX_SAFE_INTEGER;
  return Date.parse(game.turn?.deadline ?? game.ready_by) || Number.MAX_SAFE_INTEGER - 1;
}

/** Games with people. Those against bots are listed apart, so that they never bury one. */
function myGames() {
  const games = Array.isArray(state.myGames)
    ? state.myGames.filter((game) => !isBotGame(game) && !slot("settled", game).includes(true))
    : state.myGames;
  return html`<section class="my-games">
    <h2>${t("my_games")}</h2>
    ${gameList(games, t("no_games"))}
  </section>`;
}

function againstABot() {
  const games = loaded(state.myGames).filter(isBotGame);
  return html`<section class="way colour-0">
    ${icon("bot")}
    <h2>${t("way_bot")}</h2>
    <p>${t("way_bot_about")}</p>
    <div class="row even">
      ${BOTS.map((bot) => button(t(`bot_${bot}`), () => playBot(myName(), botPlayer(bot)), { kind: "tinted" }))}
    </div>
    ${
      games.length
        ? html`<div class="listed">
            <h3>${t("bot_games")}</h3>
            ${gameList(games, "", dropButton)}
          </div>`
        : nothing
    }
  </section>`;
}

function dropButton(game) {
  const drop = async () => {
    const dropped = await changeGame(game, "POST", "/cancel", {});
    if (dropped) update({ myGames: loaded(state.myGames).filter(({ id }) => id !== game.id) });
    return dropped;
  };
  const name = gameName(game);
  return game.actions.includes("cancel")
    ? iconButton("cross", t("drop_named", { name }), () =>
        confirmThat(t("drop"), t("drop_means", { name }), drop),
      )
    : nothing;
}

const online = () =>
  html`<section class="way colour-1">
    ${icon("globe")}
    <h2>${t("way_online")}</h2>
    <p>${t("way_online_about")}</p>
    ${slot("online")}
    <div class="row even">
      ${button(t("new_game"), () => createGame(myName(), { ready_check: true }), { kind: "tinted" })}
    </div>
    <div class="listed">
      <h3>${t("open_games")}</h3>
      ${gameList(state.openGames, t("no_open_games"))}
    </div>
  </section>`;

const codeBox = () =>
  html`<form class="row code-box" @submit=${submitted(({ code }) => enterCode(myName(), code))}>
    <input
      name="code"
      required
      aria-label=${t("code")}
      placeholder=${t("have_a_code")}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
    />
    <button class="button">${t("join")}</button>
  </form>`;

/** The tables that only this phone has whole, and the others too until the server has listed them. */
function atTheTable() {
  const listed = Array.isArray(state.myGames);
  const games = allTables()
    .filter((table) => isUnsent(table) || !(listed || table.movedTo))
    .map((table) => ({ ...gameAt(table), unsent: isUnsent(table) }))
    .filter(({ unsent, status }) => unsent || state.myGames === FAILED || status === "playing");
  return html`<section class="way colour-2">
    ${icon("pencil")}
    <h2>${t("way_table")}</h2>
    <p>${t("way_table_about")}</p>
    <div class="row even">${button(t("keep_score"), keepScore, { kind: "tinted" })}</div>
    ${
      games.length
        ? html`<div class="listed">
            <h3>${t("on_this_phone")}</h3>
            ${gameList(games, "", () => nothing)}
          </div>`
        : nothing
    }
  </section>`;
}

const recentGames = () =>
  html`<section class="recent">
    <div class="row spread">
      <h2>${t("recent_games")}</h2>
      <a class="button tool" href="#/history">${t("history")}</a>
    </div>
    ${gameList(state.recentGames, t("no_finished_games"))}
  </section>`;
