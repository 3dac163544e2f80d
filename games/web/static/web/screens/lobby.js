// A game that waits: who is in, how to invite more, the options, and the start.

import { arrange, change, joinGame, play, sayReady } from "../api/changes.js";
import { draft, edit } from "../draft.js";
import { clock } from "../parts/clock.js";
import { block } from "../parts/complaints.js";
import { button, icon, iconButton, submitted, tool } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { HIGHEST, LOWEST } from "../parts/gauge.js";
import { invite } from "../parts/invite.js";
import { myName, nameField } from "../parts/name.js";
import { options } from "../parts/options.js";
import { avatar, nameOf, tally } from "../parts/players.js";
import { askForName } from "../parts/tools.js";
import { waitingEntries } from "../parts/waiting.js";
import { slot } from "../plugins.js";
import { mustSayReady, mySeats, otherPeople } from "../seats.js";
import { mention, state, waitingFor } from "../state.js";
import { adding, who } from "../table/entries.js";
import { enter } from "../table/screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { list, t } from "../words/index.js";
import { botPlayer, BOTS } from "./home.js";

const takesLives = (game) => game.dice === "table" && game.scorer;

export const lobby = (game) =>
  html`<div class="lobby">
    <h1>
      ${t(takesLives(game) ? "way_table" : game.match ? "lobby_match" : game.host ? "lobby" : "lobby_guest")}
    </h1>
    ${takesLives(game) ? nothing : html`<div class="stack">${slot("lobby", game)}${welcome(game)}</div>`}
    <section class="card stack seating">
      <h2>${t("players")}</h2>
      ${takesLives(game) ? html`<p class="note">${t("enter_lives")}</p>` : nothing}
      <form id="seats" novalidate @submit=${submitted(start)}>
        <ol class="seats">
          ${game.players.map((player) => seat(game, player))}
        </ol>
      </form>
      ${unsentNames()} ${game.host && !game.league ? addPlayer(game) : nothing}
      ${game.match ? nothing : nextStep(game)} ${tally(game)} ${slot("under", game)}
    </section>
    ${waitingEntries()} ${takesLives(game) && game.code ? invite(game) : nothing} ${options(game)}
  </div>`;

function welcome(game) {
  if (game.match)
    return html`<section class="felt stack">
      <div class="row spread">
        <p>${t(game.league ? "league_match_means" : "match_means")}</p>
        ${clock(game.ready_by)}
      </div>
      ${nextStep(game)}
    </section>`;
  return game.code && (game.host || mySeats(game).length) ? invite(game) : joinForm(game);
}

/** The one thing to do now, or whom the game waits for. */
function nextStep(game) {
  const unready = game.ready_check ? otherPeople(game).filter((player) => !player.ready) : [];
  const enough =
    game.actions.includes("start") || (game.host && game.players.length && draft().newName.trim());
  const waits = (words, values) => html`<p class="waiting">${t(words, values)}</p>`;
  if (enough && !unready.length)
    return html`<button class="button gold big" form="seats">${t("start")}</button>`;
  if (mustSayReady(game) && (unready.length || !game.host)) {
    const ready = async () => (await addTypedPlayer()) && sayReady(state.game);
    return button(t("ready"), ready, { kind: "gold big" });
  }
  if (unready.length)
    return waits("waiting_for_ready", { names: list(unready.map(({ label }) => label)) });
  return waits(game.host || game.players.length < 2 ? "needs_players" : "waiting_for_host");
}

async function start() {
  if (waitingFor("/start").length || !(await addTypedPlayer())) return;
  const { game } = state;
  if (game?.dice !== "table") return game && arrange("POST", "/start", {});
  if (!game.scorer) return; // Enter in one's own life
  if (!document.forms.namedItem("seats").reportValidity()) return;
  play("start", { lives: game.players.map(typedLife).map(Number) });
}

/** After an undo of the start, the lives are there to mend rather than to type again. */
const typedLife = ({ id, entered_life }) =>
  draft().lives[id] ?? entered_life ?? state.table.copy.lastLives[id] ?? "";

/** A life that six dice can show goes to every phone at once. Anything else stays in its field. */
function typeLife(player, typed) {
  const life = Number(typed);
  const { [player.id]: _, ...lives } = draft().lives;
  const whole = Number.isInteger(life) && life >= LOWEST && life <= HIGHEST;
  if (whole) change({ type: "life", who: who(player), life });
  edit({ lives: whole ? lives : { ...lives, [player.id]: typed } });
}

const lifeField = (label, value, onInput, required) =>
  html`<input
    class="life-field"
    type="number"
    inputmode="numeric"
    ?required=${required}
    min=${LOWEST}
    max=${HIGHEST}
    placeholder=${t("life")}
    aria-label=${label}
    .value=${value}
    @input=${({ target }) => onInput(target.value)}
  />`;

function seat(game, player) {
  const moveUp = () => change({ type: "move", who: who(player), seat: player.seat - 1 });
  const removable = game.host || (player.mine && mySeats(game).length > 1);
  return html`<li>
    ${avatar(player)}
    ${(game.host || player.mine) && !game.league_table ? renameButton(game, player) : nameOf(game, player)}
    ${readiness(game, player)}
    ${game.host && player.seat ? iconButton("up", t("move_up", player), moveUp) : nothing}
    ${removable ? iconButton("cross", t("remove", player), () => askToRemove(game, player)) : nothing}
    ${takesLives(game) || (state.table && player.mine) ? lifeField(t("life_of", player), typedLife(player), (life) => typeLife(player, life), true) : nothing}
  </li>`;
}

const renameButton = (game, player) =>
  html`<span class="rename"
    >${nameOf(game, player)}${iconButton("pencil", t("rename_player", player), () => askForName(player))}</span
  >`;

function readiness(game, { ready, bot }) {
  if (!game.ready_check || bot) return nothing;
  const label = t(ready ? "is_ready" : "not_ready");
  return html`<span
    class="readiness ${ready ? "ready" : ""}"
    role="img"
    aria-label=${label}
    title=${label}
    >${icon(ready ? "check" : "clock")}</span
  >`;
}

function askToRemove(game, player) {
  const content = html`<p>
      ${t("remove_means", player)}
      ${player.wins ? t(state.table ? "wins_wait" : "wins_stay_behind") : nothing}
    </p>
    ${player.mine || player.bot ? nothing : html`<label class="tick"><input type="checkbox" name="blocks" />${t("block_too")}</label>`}`;
  ask(t("remove", player), content, t("remove_confirm"), async ({ blocks }) => {
    // Blocked first, so that they can't come back in between.
    if (blocks && !(await block(game, player.id))) return false;
    const removed = await change({ type: "remove", who: who(player) });
    if (removed) mention(t("removed", player));
    return removed;
  });
}

/** Resolves to false if the name was refused, and then it is back in its field. */
async function addTypedPlayer() {
  const { id } = state.game;
  const { newName, newLife } = draft();
  if (!newName.trim()) return true;
  edit({ newName: "", newLife: "" }); // at once, so that the next name can be typed
  if (state.table) {
    const seated = enter(adding(state.game, newName));
    if (!seated) edit({ newName, newLife });
    else if (newLife) typeLife(state.game.players.at(-1), newLife);
    return seated;
  }
  const added = await arrange("POST", "/players", { name: newName });
  if (state.game?.id !== id) return false;
  if (!added && !draft().newName) edit({ newName });
  return Boolean(added);
}

function unsentNames() {
  const names = state.retrying ? waitingFor("/players").map(({ body }) => body.name) : [];
  return names.length
    ? html`<p class="banner warning">${t("waiting_to_send", { what: list(names) })}</p>`
    : nothing;
}

function addPlayer(game) {
  const { newName, newLife } = draft();
  const add = (_fields, form) => {
    addTypedPlayer();
    form.elements.name.focus();
  };
  const addBot = (bot) =>
    button(t(`bot_${bot}`), () => arrange("POST", "/players", botPlayer(bot)));
  return html` <form class="row newcomer" @submit=${submitted(add)}>
      <input
        name="name"
        required
        autocomplete="off"
        aria-label=${t("another_player")}
        placeholder=${t("another_player")}
        .value=${newName}
        @input=${({ target }) => edit({ newName: target.value })}
      />
      ${takesLives(game) ? lifeField(t("new_life"), newLife, (newLife) => edit({ newLife }), false) : nothing}
      <button class="button">${t("add")}</button>
    </form>
    ${
      game.dice === "table"
        ? comingBack(game)
        : html`<div class="choice" role="group" aria-label=${t("add_bot")}>
            <span aria-hidden="true">${t("add_bot")}</span>
            <div>${BOTS.map(addBot)}</div>
          </div>`
    }`;
}

function comingBack(game) {
  const back = ({ name }) =>
    tool("plus", t("seat_again", { name }), () => change(adding(game, name)));
  return game.former_players.length
    ? html`<div class="row tools">${game.former_players.map(back)}</div>`
    : nothing;
}

function joinForm(game) {
  const invitation = slot("invited", game).find(Boolean);
  if (invitation) return invitation;
  const code = state.invite ?? game.code;
  const way = code ? { code } : game.listed && { game: game.id };
  if (!way) return html`<p class="felt">${t("only_watching")}</p>`;
  return html`<form class="felt stack" @submit=${submitted(() => joinGame(myName(), way))}>
    <h2>${t("take_seat")}</h2>
    ${nameField()}<button class="button gold big">${t("join")}</button>
    <p class="note">${t("or_watch")}</p>
  </form>`;
}
