// A game that waits: who is in, how to invite more, the options, and the start.

import { arrange, joinGame, play } from "../api/changes.js";
import { button, iconButton, submitted } from "../parts/controls.js";
import { HIGHEST, LOWEST } from "../parts/gauge.js";
import { invite } from "../parts/invite.js";
import { myName, nameField } from "../parts/name.js";
import { options } from "../parts/options.js";
import { avatar, wins } from "../parts/players.js";
import { state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { botPlayer, BOTS } from "./home.js";

export const lobby = (game) =>
  html`<div class="lobby">
    <h1>${t(takesLives(game) ? "way_table" : game.host ? "lobby" : "lobby_guest")}</h1>
    ${takesLives(game) ? nothing : game.code ? invite(game) : joinForm(game)}
    <section class="card stack seating">
      <h2>${t("players")}</h2>
      ${takesLives(game) ? html`<p class="note">${t("enter_lives")}</p>` : nothing}
      <form id="seats" @submit=${submitted(() => start(game))}>
        <ol class="seats">
          ${game.players.map((player) => seat(game, player))}
        </ol>
      </form>
      ${game.host ? addPlayer(game) : nothing}
      ${
        game.actions.includes("start")
          ? html`<button class="button gold big" form="seats">${t("start")}</button>`
          : html`<p class="waiting">${t(game.host ? "needs_players" : "waiting_for_host")}</p>`
      }
    </section>
    ${options(game)} ${takesLives(game) ? invite(game) : nothing}
  </div>`;

const takesLives = (game) => game.host && game.dice === "table";

function start(game) {
  if (takesLives(game)) play("start", { lives: game.players.map(typedLife).map(Number) });
  else arrange("POST", "/start");
}

/** After an undo of the start, the lives are there to mend rather than to type again. */
function typedLife({ id }) {
  const started = state.events.findLast((event) => event.type === "started");
  return state.lives[id] ?? started?.lives[started.players.indexOf(id)] ?? "";
}

function seat(game, player) {
  const path = `/players/${player.id}`;
  const typed = ({ target }) => update({ lives: { ...state.lives, [player.id]: target.value } });
  const moveUp = () => arrange("PATCH", path, { seat: player.seat - 1 });
  const remove = () => arrange("DELETE", path);
  return html`<li>
    ${avatar(player)}
    <span class="who"><bdi>${player.name}</bdi>${wins(player)}</span>
    ${game.host && player.seat ? iconButton("up", t("move_up", player), moveUp) : nothing}
    ${game.host || player.mine ? iconButton("cross", t("remove", player), remove) : nothing}
    ${
      takesLives(game)
        ? html`<input
            type="number"
            inputmode="numeric"
            required
            min=${LOWEST}
            max=${HIGHEST}
            placeholder=${t("life")}
            aria-label=${t("life_of", player)}
            .value=${typedLife(player)}
            @input=${typed}
          />`
        : nothing
    }
  </li>`;
}

function addPlayer(game) {
  const add = async ({ name }, form) => {
    form.reset(); // at once, so that the next name can be typed
    const added = await arrange("POST", "/players", { name });
    if (!added) form.elements.name.value ||= name;
  };
  const addBot = (bot) =>
    button(t(`bot_${bot}`), () => arrange("POST", "/players", botPlayer(bot)));
  return html` <form class="row" @submit=${submitted(add)}>
      <input
        name="name"
        required
        autocomplete="off"
        aria-label=${t("another_player")}
        placeholder=${t("another_player")}
      />
      <button class="button">${t("add")}</button>
    </form>
    ${
      game.dice === "table"
        ? nothing
        : html`<div class="choice" role="group" aria-label=${t("add_bot")}>
            <span aria-hidden="true">${t("add_bot")}</span>
            <div>${BOTS.map(addBot)}</div>
          </div>`
    }`;
}

function joinForm(game) {
  const way = state.invite ? { code: state.invite } : game.listed && { game: game.id };
  if (!way) return html`<p class="felt">${t("only_watching")}</p>`;
  return html`<form class="felt stack" @submit=${submitted(() => joinGame(myName(), way))}>
    <h2>${t("invited")}</h2>
    ${nameField()}<button class="button gold big">${t("join")}</button>
    <p class="note">${t("or_watch")}</p>
  </form>`;
}
