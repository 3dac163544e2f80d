// Events as sentences.

import { standingEvents } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

const MOVES_SHOWN = 6;
const WORTH_RETELLING = [
  "started",
  "stood",
  "bonus_rolled",
  "damaged",
  "eliminated",
  "resigned",
  "timed_out",
];

export function sentence(game, event) {
  const name = event.name ?? game.players.find((player) => player.id === event.player)?.name;
  const total = event.total ?? event.faces?.reduce((sum, face) => sum + face);
  const type = event.life === 0 ? "damaged_out" : event.type;
  return t(`event_${type}`, { ...event, name, total, faces: event.faces?.join(", ") });
}

/** One line for each of the latest moves, newest first. */
export function latestMoves(game) {
  const moves = new Map();
  for (const event of standingEvents().filter(({ type }) => WORTH_RETELLING.includes(type))) {
    moves.set(event.move, [...(moves.get(event.move) ?? []), sentence(game, event)]);
  }
  return [...moves.values()]
    .map((sentences) => sentences.join(" "))
    .reverse()
    .slice(0, MOVES_SHOWN);
}

export function story(game) {
  const lines = latestMoves(game);
  if (!lines.length) return nothing;
  return html`<section class="story">
    <h2>${t("story")}</h2>
    <ol>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ol>
  </section>`;
}
