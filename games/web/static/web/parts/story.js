// Events as sentences.

import { standingEvents, state } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { list, t } from "../words/index.js";

const MOVES_SHOWN = 6;
const LIVES_TOLD = 4;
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
  // The phone's own events name a seat alone.
  const seated = event.seq
    ? game.players.find(({ id }) => id === event.player)
    : game.players[event.seat];
  const name = seated?.label ?? event.name;
  const total = event.total ?? event.faces?.reduce((sum, face) => sum + face);
  const values = { ...event, name, total, faces: event.faces?.join(", ") };
  if (event.type === "started") return startingLives(game, event);
  if (event.type === "rematched" && isByBlocked(game, event)) return undefined;
  const type = event.life === 0 ? "damaged_out" : event.type;
  const key = `event_${type}_${event.reason}`;
  return (game.league && t(`league_${key}`)) || (t(key, values) ?? t(`event_${type}`, values));
}

const isByBlocked = ({ players }, { actor }) =>
  players.some(({ holder, blocked }) => blocked && holder === actor);

function startingLives({ players }, { lives }) {
  if (lives.length > LIVES_TOLD || lives.length !== players.length) return t("event_started");
  return t("event_started_with", {
    lives: list(players.map(({ label, seat }) => `${label} ${lives[seat]}`)),
  });
}

/** What an undo took back, by the earliest move, which is the last to go. */
export function withdrawn(game, steps) {
  const [first] = steps[0].events;
  if (first.type === "started") return t("withdrawn_start");
  return t(steps.length > 1 ? "withdrawn_several" : "withdrawn", { move: sentence(game, first) });
}

/** The events of each move that stands. */
function standingMoves() {
  if (state.table) return state.table.steps.slice(-2 * MOVES_SHOWN).map(({ events }) => events);
  const moves = new Map();
  for (const event of standingEvents())
    moves.set(event.move, [...(moves.get(event.move) ?? []), event]);
  return [...moves.values()];
}

/** One line for each of the latest moves, newest first. */
export function latestMoves(game) {
  const moves = standingMoves()
    .map((events) => events.filter(({ type }) => WORTH_RETELLING.includes(type)))
    .filter((events) => events.length);
  const has = (events, type) => events.some((event) => event.type === type);
  // A resignation's own sentence says that the player is out, and why.
  const told = (events) =>
    has(events, "resigned") ? events.filter(({ type }) => type === "resigned") : events;
  return moves
    .slice(-MOVES_SHOWN)
    .reverse()
    .map((events) =>
      told(events)
        .map((event) => sentence(game, event))
        .join(" "),
    );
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
