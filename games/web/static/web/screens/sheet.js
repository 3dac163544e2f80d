// A score sheet to print from this phone's own copy, for when the server's is out of reach.

import { button } from "../parts/controls.js";
import { replay } from "../table/rules.js";
import { findTable, gameAt, myCopy } from "../table/store.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dateAndTime, ordinal, t } from "../words/index.js";
import { deadEnd } from "./result.js";

const BLANK_ROWS = 18;
const NAMES_A_GRID = 6;

export const sheet = {
  title: () => t("sheet"),
  view(id, blank) {
    const table = findTable(id);
    if (!table) return deadEnd(t("problem_game_not_found"));
    const game = gameAt(table);
    const starts = Array.from(
      { length: Math.ceil(game.players.length / NAMES_A_GRID) },
      (_, page) => page * NAMES_A_GRID,
    );
    const grids = starts.map((start) => game.players.slice(start, start + NAMES_A_GRID));
    const { turns } = replay(game.rules, myCopy(table).moves);
    return html`<div class="page stack">
      <div class="row even unprinted">
        <a class="button" href="#/game/${id}">${t("back")}</a>
        ${button(t("print"), () => print(), { kind: "gold" })}
      </div>
      <article class="paper stack">
        <h1>Spyn Dice · ${t("sheet")}</h1>
        ${blank ? grids.map(blankGrid) : [heading(game), grids.map((some) => grid(game, some, turns))]}
      </article>
    </div>`;
  },
};

const heading = ({ title, created_at, players, winner }) =>
  html`<p>
    <bdi>${title ?? nothing}</bdi> ${dateAndTime(created_at)}
    ${winner === null ? nothing : html`· <b>${t("winner", players[winner])}</b>`}
  </p>`;

const names = (players, span = 1) =>
  players.map(({ label }) => html`<th scope="col" colspan=${span}><bdi>${label}</bdi></th>`);

const row = (label, span, cells) =>
  html`<tr>
    <th scope="row" colspan=${span}>${label}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;

/** Each player's column shows their life wherever it changed. */
function grid(game, players, turns) {
  const lifeAfter = ({ damage, resigned }, seat) =>
    resigned.includes(seat) ? 0 : damage.find((loss) => loss.seat === seat)?.life;
  const played = (turn) =>
    row(html`${turn.number} <bdi>${game.players[turn.seat].label}</bdi>`, 1, [
      html`${turn.total ?? "–"}${turn.hits ? ` ×${turn.hits + 1}` : ""}`,
      ...players.map(({ seat }) => lifeAfter(turn, seat)),
    ]);
  const forEach = (label, cell) => row(label, 2, players.map(cell));
  return html`<table>
    <tr>
      <th scope="col">${t("turn")}</th>
      <th scope="col">${t("total")}</th>
      ${names(players)}
    </tr>
    ${forEach(t("field_lives"), (player) => player.starting_life)} ${turns.map(played)}
    ${forEach(t("life"), (player) => player.life)}
    ${forEach(t("place"), ({ place }) => (place ? ordinal(place) : ""))}
    ${forEach(t("tally"), (player) => player.wins)}
  </table>`;
}

function blankGrid(players) {
  const cells = players.flatMap(() => ["", ""]);
  return html`<table class="blank">
    <tr>
      <th scope="col" rowspan="2">${t("turn")}</th>
      ${names(players, 2)}
    </tr>
    <tr>
      ${players.map(
        () =>
          html`<th scope="col">${t("total")}</th>
            <th scope="col">${t("life")}</th>`,
      )}
    </tr>
    ${Array.from({ length: BLANK_ROWS + 1 }, (_, number) => row(number || t("starting_chance"), 1, cells))}
  </table>`;
}
