// The three ways in, and the games to go back to.

import { createGame, joinGame, playBot } from "../api/changes.js";
import { request } from "../api/http.js";
import { button, icon, submitted } from "../parts/controls.js";
import { die } from "../parts/dice.js";
import { myName, nameField } from "../parts/name.js";
import { slot } from "../plugins.js";
import { state, update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export const BOTS = ["easy", "normal", "perfect"];
export const botPlayer = (bot) => ({ bot, name: t(`bot_name_${bot}`) });

export async function listGames() {
  // Home works without its lists, so a failure only leaves them empty.
  const find = (query) =>
    request("GET", `/games?limit=5&${query}`).then(
      (page) => page.results,
      () => [],
    );
  const mine = recall("account")
    ? ["playing", "waiting"].map((status) => find(`mine=true&status=${status}`))
    : [];
  const myGames = (await Promise.all(mine)).flat();
  update({ myGames });
  update({ openGames: (await find("listed=true&status=waiting")).filter((game) => !game.code) });
}

export const home = () =>
  html`<div class="home">
    <div class="hero">
      <div class="fan">
        ${[4, 6, 5, 6, 6, 5].map((face, at) => die(face, at === 3 ? "held" : ""))}
      </div>
      <h1 class="logo">Spyn</h1>
      <p>${t("tagline")}</p>
    </div>
    <div class="stack">
      ${nameField()} ${gameList("my_games", state.myGames)}
      <section class="way colour-0">
        ${icon("bot")}
        <h2>${t("way_bot")}</h2>
        <p>${t("way_bot_about")}</p>
        <div class="row even">
          ${BOTS.map((bot) => button(t(`bot_${bot}`), () => playBot(myName(), botPlayer(bot)), { kind: "tinted" }))}
        </div>
      </section>
      <section class="way colour-1">
        ${icon("globe")}
        <h2>${t("way_online")}</h2>
        <p>${t("way_online_about")}</p>
        ${slot("online")}
        <form class="row" @submit=${submitted(({ code }) => joinGame(myName(), { code }))}>
          ${button(t("new_game"), () => createGame(myName(), {}), { kind: "tinted" })}
          <input
            name="code"
            required
            aria-label=${t("code")}
            placeholder=${t("code")}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
          />
          <button class="button">${t("join")}</button>
        </form>
      </section>
      <section class="way colour-2">
        ${icon("pencil")}
        <h2>${t("way_table")}</h2>
        <p>${t("way_table_about")}</p>
        <div class="row even">
          ${button(t("keep_score"), () => createGame(myName(), { dice: "table" }), { kind: "tinted" })}
        </div>
      </section>
      ${slot("home")} ${gameList("open_games", state.openGames)}
      <div class="row tools">${slot("links")}</div>
    </div>
  </div>`;

function gameList(title, games) {
  const entry = (game) =>
    html`<li>
      <a href="#/game/${game.id}">
        ${icon(game.dice === "table" ? "pencil" : game.players.some(({ bot }) => bot) ? "bot" : "globe")}
        <bdi>${game.players.map((player) => player.name).join(", ") || t("no_players")}</bdi>
        <small
          >${t(game.players[game.turn?.seat]?.mine ? "your_turn" : `status_${game.status}`)}</small
        >
      </a>
    </li>`;
  return games.length
    ? html`<section class="games">
        <h2>${t(title)}</h2>
        <ul>
          ${games.map(entry)}
        </ul>
      </section>`
    : nothing;
}
