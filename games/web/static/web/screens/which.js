// For whoever scans a table's code: take over one of its open seats, or just follow.

import { joinGame } from "../api/changes.js";
import { button, submitted } from "../parts/controls.js";
import { myName, nameField } from "../parts/name.js";
import { avatar } from "../parts/players.js";
import { follow } from "../parts/tools.js";
import { openSeats } from "../seats.js";
import { state } from "../state.js";
import { recall, remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

function take(player) {
  if (!recall("name")) remember("name", player.name);
  joinGame(myName(), { code: state.invite, player: player.id });
}

export function whichOne(game) {
  const seats = openSeats(game);
  const seat = (player) =>
    button(html`${avatar(player)}<bdi>${player.label}</bdi>`, () => take(player));
  return html`<div class="page stack">
    <section class="felt stack">
      <h1>${t(seats.length ? "which_one" : "no_open_seats")}</h1>
      <div class="which">${seats.map(seat)}</div>
      ${button(t("just_follow"), follow, { kind: "gold big" })}
      <p class="note">${t(game.scorers === "anyone" ? "follow_and_score" : "follow_means")}</p>
    </section>
    ${game.status === "waiting" && !game.league_table ? newSeat(game) : nothing}
  </div>`;
}

const newSeat = ({ former_players }) =>
  html`<form
    class="card stack"
    @submit=${submitted(() => joinGame(myName(), { code: state.invite }))}
  >
    <h2>${t("not_listed")}</h2>
    ${former_players.map(({ name }) => html`<p class="note">${t("ask_to_come_back", { name })}</p>`)}
    ${nameField()}<button class="button">${t("join_as_new")}</button>
  </form>`;
