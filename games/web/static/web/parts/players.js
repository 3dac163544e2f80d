import { slot } from "../plugins.js";
import { isOnlyMe } from "../seats.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ordinal, t } from "../words/index.js";
import { icon } from "./controls.js";

// An emoji can be many code points. Firefox before 125 can't tell, and shows the first of them.
const letters = Intl.Segmenter && new Intl.Segmenter();
const ALL_IN_SIGHT = 12;

export const colour = (player) => `colour-${(player.id - 1) % 8}`;

export function avatar(player) {
  const first = letters?.segment(player.name).containing(0)?.segment ?? [...player.name][0];
  const initial = first?.toUpperCase();
  return html`<span class="avatar ${colour(player)}" aria-hidden="true"
    >${player.bot ? icon("bot") : initial}</span
  >`;
}

export const wins = ({ wins }) =>
  wins
    ? html`<span class="wins" role="img" aria-label=${t("wins", { wins })}
        >${icon("crown")}${wins}</span
      >`
    : nothing;

/** A long name is cut short, but never the number that tells it from its namesake. */
function labelOf({ name, label }) {
  const number = label.startsWith(name) ? label.slice(name.length) : "";
  return html`<bdi class="label"><span>${number ? name : label}</span>${number}</bdi>`;
}

export const nameOf = (game, player) =>
  html`<span class="who"
    >${labelOf(player)}${isOnlyMe(game, player) ? html`<small>${t("you")}</small>` : nothing}${wins(player)}${slot("player", player, game)}</span
  >`;

/** The cards shrink as the table grows, so that a phone shows twelve above the turn. */
export function lifeBars(game) {
  const { players, turn } = game;
  const longest = Math.max(...players.map((player) => player.starting_life));
  const size = players.length > 6 ? "small tiny" : players.length > 2 ? "small" : "";
  const bar = (player) =>
    html` <li
      class="player ${colour(player)} ${player.alive ? "" : "out"} ${isOnlyMe(game, player) ? "me" : ""}"
      data-seat=${player.seat}
      aria-current=${player.seat === turn?.seat}
    >
      ${avatar(player)} ${nameOf(game, player)}
      <span class="life"
        >${icon("heart")}<b>${player.life}</b
        ><span class="unseen">${t(player.alive ? "of_life" : "out")}</span
        >${player.place ? html`<small>${ordinal(player.place)}</small>` : nothing}</span
      >
      <span class="bar"><i .style=${`width: ${(100 * player.life) / longest}%`}></i></span>
    </li>`;
  return html`<div class="lives">
    <ol class="players ${size} of-${players.length}" tabindex="0" aria-label=${t("players")}>
      ${players.map(bar)}
    </ol>
    ${players.length > ALL_IN_SIGHT ? html`<p class="note">${t("scroll_players", { count: players.length })}</p>` : nothing}
  </div>`;
}

/** The evening's rounds won, by those who have left too. */
export function tally({ players, former_players }) {
  const gone = former_players.map((player) => ({ ...player, label: t("who_left", player) }));
  const winners = [...players, ...gone]
    .filter((player) => player.wins)
    .sort((a, b) => b.wins - a.wins);
  if (!winners.length) return nothing;
  return html`<div class="tally">
    <h2>${t("tally")}</h2>
    <ul>
      ${winners.map((player) => html`<li><bdi>${player.label}</bdi> ${wins(player)}</li>`)}
    </ul>
  </div>`;
}
