// A game's side actions, under whichever screen shows it. `game.actions` says which are on offer.

import { arrange, change, joinGame } from "../api/changes.js";
import { API } from "../api/http.js";
import { asksWho, mySeats, openSeats, otherPeople } from "../seats.js";
import { state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { renaming } from "../table/entries.js";
import { cancelTable, isInStep } from "../table/screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, t } from "../words/index.js";
import { askToBlock, askToReport } from "./complaints.js";
import { field, icon, pageLink, tool, whoField } from "./controls.js";
import { ask, confirmThat } from "./dialogs.js";
import { myName } from "./name.js";
import { scorers } from "./options.js";

const byId = (players) => players.map((player) => [player.id, player.label]);

export function tools(game) {
  const can = (action) => game.actions.includes(action);
  const offer = (when, name, words, act) =>
    when ? tool(name, t(words), () => act(game)) : nothing;
  const [live, table] = [
    game.status === "waiting" || game.status === "playing",
    game.dice === "table",
  ];
  const seated = mySeats(game).length > 0;
  const follows = !seated && !game.host;
  if (game.status === "cancelled")
    return html`<div class="row tools">
      ${tool("warning", t("report"), () => askToReport(game))}
    </div>`;
  return html`<div class="row tools">
    ${sheet(game)}
    ${live && game.code && !seated && !state.invite && openSeats(game).length ? html`<a class="button tool" href="#/game/${game.id}/${game.code}">${icon("person")}${t("take_seat")}</a>` : nothing}
    ${offer(!game.code && state.invite && !asksWho(game), "eye", "follow", follow)}
    ${offer(!game.league_table && (seated || (game.host && game.players.length)), "pencil", "rename", askToRename)}
    ${offer(game.host, "tag", "retitle", askForTitle)}
    ${offer(table && live && closedSeats(game).length, "person", "open_seat", askToOpenSeat)}
    ${offer(table && game.turn && game.host, "people", "option_scorers", askWhoScores)}
    ${offer(game.host && !game.rematch && !game.league_table && otherPeople(game).length, "crown", "hand_over", askToHandOver)}
    ${offer(game.open_host && seated && !game.host && !game.rematch, "crown", "take_over", askToTakeOver)}
    ${offer(can("resign"), "flag", "resign", askToResign)}
    ${offer(game.code && (follows || game.status === "waiting"), "door", follows ? "unfollow" : "leave", askToLeave)}
    ${offer(can("cancel"), "cross", "cancel", askToCancel)}
    ${offer(game.version, "warning", "report", askToReport)}
    ${offer(game.code, "block", "block", askToBlock)}
  </div>`;
}

/** Before the start, a game's sheet is a blank one with its names. */
export const sheetAddress = (game) => `${API}/games/${game.id}/sheet?lang=${language()}`;

function sheet(game) {
  if (game.status === "waiting") return game.dice === "table" ? blankSheet(game) : nothing;
  return state.table && !isInStep()
    ? ownPage("sheet", t("sheet"), `#/sheet/${game.id}`)
    : pageLink("sheet", t("sheet"), sheetAddress(game));
}

const ownPage = (name, label, href) =>
  html`<a class="button tool" href=${href}>${icon(name)}${label}</a>`;

export function blankSheet(game) {
  if (game.status === "waiting" && isInStep())
    return pageLink("printer", t("blank_sheet"), sheetAddress(game));
  return ownPage("printer", t("blank_sheet"), `#/sheet/${game.id}/blank`);
}

export const follow = () => joinGame(myName(), { code: state.invite, watch: true });

function askToRename(game) {
  const players = game.host ? game.players : mySeats(game);
  const content = html`${whoField(t("player"), "id", byId(players))}${field(t("new_name"), "name")}`;
  ask(t("rename"), content, t("save"), ({ id, name }) =>
    rename(
      players.find((player) => player.id === Number(id)),
      name,
    ),
  );
}

export function askForName(player) {
  // Whoever gave no name is "Player", and this is where they give one.
  const unnamed = !recall("name")?.trim() && player.mine && player.name === myName();
  const content = field(t("new_name"), "name", { value: unnamed ? "" : player.name });
  ask(t("rename"), content, t("save"), async ({ name }) => {
    const renamed = await rename(player, name);
    if (renamed && unnamed) remember("name", name);
    return renamed;
  });
}

const rename = async (player, name) => name.trim() && change(renaming(player, name));

function askForTitle(game) {
  const content = field(t("field_title"), "title", { value: game.title ?? "", required: false });
  ask(t("retitle"), content, t("save"), ({ title }) =>
    change({ type: "options", body: { title: title.trim().normalize() || null } }),
  );
}

const closedSeats = (game) =>
  (game.host ? game.players : mySeats(game)).filter(({ open }) => !open);

/** Whoever gives up their only seat is asked again which one they are. */
function askToOpenSeat(game) {
  const content = html`<p>${t("open_seat_means")}</p>
    ${whoField(t("player"), "id", byId(closedSeats(game)))}`;
  ask(t("open_seat"), content, t("open_seat"), async ({ id }) => {
    const freed = await arrange("POST", `/players/${id}/release`, {});
    if (freed && !game.host && !mySeats(freed.game).length) {
      const { name } = game.players.find((player) => player.id === Number(id));
      if (recall("name") === name) remember("name", null); // it came with the seat
      update({ invite: game.code });
    }
    return freed;
  });
}

const askToTakeOver = () =>
  confirmThat(t("take_over"), t("take_over_means"), () => arrange("POST", "/host", {}));

const askWhoScores = () => ask(t("options"), () => scorers(state.game));

function askToHandOver(game) {
  const content = html`<p>${t("hand_over_means")}</p>
    ${whoField(t("new_host"), "id", byId(otherPeople(game)))}`;
  ask(t("hand_over"), content, t("hand_over"), ({ id }) =>
    arrange("POST", "/host", { player: Number(id) }),
  );
}

function askToResign(game) {
  const players = game.host && game.dice === "table" ? game.players : mySeats(game);
  const living = players
    .filter((player) => player.alive)
    .map((player) => [player.seat, player.label]);
  const content = html`<p>${t("resign_means")}</p>
    ${whoField(t("player"), "seat", living)}`;
  ask(t("resign"), content, t("resign"), ({ seat }) =>
    change({ type: "resign", seat: Number(seat) }),
  );
}

export function askToLeave(game) {
  const seats = mySeats(game);
  const role = game.host
    ? otherPeople(game).length
      ? "host"
      : "last"
    : seats.length
      ? "seat"
      : "follower";
  const wins = seats.some((player) => player.wins)
    ? t(state.table ? "wins_wait" : "wins_stay_behind")
    : "";
  confirmThat(
    t(role === "follower" ? "unfollow" : "leave"),
    (game.league_table && seats.length && t("league_leave_seat")) ||
      `${t(`leave_${role}`)} ${wins}`,
    async () => {
      const left = await arrange("POST", "/leave", {});
      if (left) location.hash = "#/";
      return left;
    },
  );
}

const askToCancel = (game) =>
  confirmThat(t("cancel"), t("cancel_means"), () =>
    game.version ? change({ type: "cancel" }) : location.assign(cancelTable(state.table)),
  );
