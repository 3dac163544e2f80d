import { slot } from "../plugins.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { icon } from "./controls.js";

const letters = new Intl.Segmenter(); // an emoji can be many code points

export const colour = (player) => `colour-${(player.id - 1) % 8}`;

export function avatar(player) {
  const initial = letters.segment(player.name).containing(0)?.segment.toUpperCase();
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

export function lifeBars(game) {
  const { players, turn } = game;
  const longest = Math.max(...players.map((player) => player.starting_life));
  const marksMine = players.some((player) => !player.mine);
  const bar = (player) =>
    html` <li
      class="player ${colour(player)} ${player.alive ? "" : "out"}"
      data-seat=${player.seat}
      aria-current=${player.seat === turn?.seat}
    >
      ${avatar(player)}
      <span class="who"
        ><bdi>${player.name}</bdi
        >${player.mine && marksMine ? html`<small>${t("you")}</small>` : nothing}${wins(player)}${slot("player", player, game)}</span
      >
      <span class="life"
        >${icon("heart")}<b>${player.life}</b
        ><span class="unseen">${t(player.alive ? "of_life" : "out")}</span></span
      >
      <span class="bar"><i .style=${`width: ${(100 * player.life) / longest}%`}></i></span>
    </li>`;
  return html`<ol class="players" tabindex="0" aria-label=${t("players")}>
    ${players.map(bar)}
  </ol>`;
}
