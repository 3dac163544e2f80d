// Lists of games. A list is null while it loads, and `FAILED` if it couldn't.

import { isMyTurn, mustSayReady, mySeats } from "../seats.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dateAndTime, ordinal, t } from "../words/index.js";
import { icon } from "./controls.js";
import { sheetAddress } from "./tools.js";

export const FAILED = "failed";

export const isBotGame = (game) =>
  game.players.some(({ bot }) => bot) && game.players.every(({ bot, mine }) => bot || mine);

export const waitsForMe = (game) =>
  game.myTurn || isMyTurn(game) || (!game.host && mustSayReady(game));

export function gameName({ title, players, player_count }) {
  const more = player_count > players.length ? ` +${player_count - players.length}` : "";
  // A blocked account can still rename its own player, so that name stays off the home screen.
  const names = players.map((player) => (player.blocked ? t("blocked_player") : player.label));
  return title ?? (names.join(", ") + more || t("no_players"));
}

/** `beside(game)` adds a button to each row. */
export function gameList(games, whenEmpty, beside = sheetLink) {
  if (games === FAILED) return html`<p class="note empty failed">${t("list_failed")}</p>`;
  if (!games?.length)
    return html`<p class="note empty">${games ? whenEmpty : t("list_loading")}</p>`;
  const row = (game) =>
    html`<li>
      <a href="#/game/${game.id}">
        ${icon(game.dice === "table" ? "pencil" : isBotGame(game) ? "bot" : "globe")}
        <span
          ><bdi>${gameName(game)}</bdi>
          <time
            >${dateAndTime(game.ended_at ?? game.created_at)}${game.unsent ? ` · ${t("unsent")}` : nothing}</time
          ></span
        >
        <small class=${waitsForMe(game) ? "urgent" : ""}>${standing(game)}</small>
      </a>
      ${beside(game)}
    </li>`;
  return html`<ul class="games">
    ${games.map(row)}
  </ul>`;
}

function standing(game) {
  const [mine, ...alsoMine] = mySeats(game);
  const winner = game.players[game.winner];
  if (waitsForMe(game)) return t(game.turn ? "your_turn" : "ready_asked");
  if (game.status !== "finished") return t(`status_${game.status}`);
  if (mine && !alsoMine.length) return mine.place === 1 ? t("you_won") : ordinal(mine.place);
  return winner ? t("won_by", winner) : t("status_finished");
}

const sheetLink = (game) =>
  game.status === "finished"
    ? html`<a
        class="button bare"
        target="_blank"
        href=${sheetAddress(game)}
        aria-label=${t("sheet_of", { name: gameName(game) })}
        >${icon("sheet")}</a
      >`
    : nothing;
