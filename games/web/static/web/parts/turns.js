// A table game's past turns. Whoever keeps score taps one to mend it.

import { play } from "../api/changes.js";
import { draft, edit } from "../draft.js";
import { mention, state, update } from "../state.js";
import { after, unlessRefused } from "../table/entries.js";
import { replacing, same } from "../table/merge.js";
import { cancelTable, enter } from "../table/screen.js";
import { findTable, gameAt } from "../table/store.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { icon, tool } from "./controls.js";
import { ask, confirmThat } from "./dialogs.js";
import { HIGHEST, LOWEST, side } from "./gauge.js";
import { bodyOf, lacking, preview, totalFields } from "./total.js";

const TURNS_SHOWN = 6;

export function turnList(game) {
  const latestFirst = state.table.turns.toReversed();
  const mends = game.scorer && (game.actions.includes("undo") || game.rematch);
  const rows = (turns) =>
    html`<ol>
      ${turns.map((turn) => html`<li>${row(game, turn, mends)}</li>`)}
    </ol>`;
  if (!latestFirst.length && !mends) return nothing;
  return html`<section class="turns">
    <h2>${t("turns")}</h2>
    ${mends && latestFirst.length ? html`<p class="note">${t("tap_to_mend")}</p>` : nothing}
    ${rows(latestFirst.slice(0, TURNS_SHOWN))}
    ${
      latestFirst.length > TURNS_SHOWN
        ? html`<details>
            <summary>${t("earlier_turns")}</summary>
            ${rows(latestFirst.slice(TURNS_SHOWN))}
          </details>`
        : nothing
    }
    ${mends ? tool("heart", t("mend_lives"), () => (game.rematch ? askToReopen(game) : askToMendLives(game))) : nothing}
  </section>`;
}

export function turnCells(game, turn) {
  const { number, total, seat, damage } = turn;
  const effects = [
    ...damage.map((loss) => `${game.players[loss.seat].label} −${loss.amount}`),
    ...turn.resigned.map((seat) => t("resigned", game.players[seat])),
  ];
  return html`<small>${number}</small><bdi>${game.players[seat].label}</bdi>
    <b class=${total ? side(total) : ""}>${total ?? "–"}</b>
    <span>${effects.join(", ")}</span>`;
}

function row(game, turn, mends) {
  const cells = turnCells(game, turn);
  if (!mends || !turn.total) return html`<div>${cells}</div>`;
  const tapped = () => (game.rematch ? askToReopen(game) : askToMend(game, turn));
  return html`<button type="button" @click=${tapped}>
    <span class="unseen">${t("mend_turn", { number: "" })}</span>${cells}${icon("pencil")}
  </button>`;
}

/** The next round rests on this one's result, so it has to go first. */
function askToReopen({ rematch }) {
  const next = findTable(rematch);
  const { status, host } = next ? gameAt(next) : { status: null, host: false };
  if (status !== "waiting" || !host)
    return ask(t("has_rematch"), html`<p>${t("rematch_stands")}</p>`);
  const reopen = () => {
    cancelTable(next);
    mention(t("tap_to_mend"));
  };
  confirmThat(t("has_rematch"), t("reopen_means"), reopen, t("cancel_rematch"));
}

function askToMend(game, turn) {
  const { number } = turn;
  const chooses = game.rules.targeting === "choose" && game.players.length > 2;
  const entry = {
    total: turn.total,
    hits: turn.hits ? String(turn.hits) : "",
    target: chooses ? turn.target : null,
  };
  const rivals = chooses ? aliveAt(game, number).filter(({ seat }) => seat !== turn.seat) : [];
  const change = (changes) => {
    Object.assign(entry, changes);
    update({ notice: null });
  };
  const content = () =>
    html`<p>${t("mend_was", { ...turn, name: game.players[turn.seat].label })}</p>
      ${totalFields(entry, change, game.rules, rivals)}
      <p class="note" role="status">${entry.total}: ${preview(entry, game.rules)}</p>
      ${tool("undo", t("undo_to"), () => askToGoBack(number))}`;
  ask(t("mend_turn", turn), content, t("save"), async () => {
    const lacks = lacking(entry, rivals);
    return lacks ? update({ notice: lacks }) : mend(number, bodyOf(entry, game.rules));
  });
}

function askToMendLives({ players }) {
  const row = (player) =>
    html`<label class="row spread"
      ><bdi>${player.label}</bdi
      ><input
        class="life-field"
        type="number"
        inputmode="numeric"
        required
        min=${LOWEST}
        max=${HIGHEST}
        name="life-${player.seat}"
        value=${player.starting_life}
    /></label>`;
  ask(t("mend_lives"), players.map(row), t("save"), async (fields) =>
    mend(0, { lives: players.map(({ seat }) => Number(fields[`life-${seat}`])) }),
  );
}

function aliveAt(game, number) {
  const wentOut = ({ damage, resigned }) => [
    ...damage.filter(({ life }) => !life).map(({ seat }) => seat),
    ...resigned,
  ];
  const out = state.table.turns.filter((turn) => turn.number < number).flatMap(wentOut);
  return game.players.filter(({ seat }) => !out.includes(seat));
}

/** If a later turn no longer fits, the scorer decides whether it goes, with all after it. */
function mend(number, body) {
  const { copy } = state.table;
  const entry = { type: "mend", number, ...body };
  try {
    after(copy, entry);
  } catch ({ code, turn }) {
    const dropLater = () => mend(number, { ...body, drop_later: true });
    if (code === "correction_conflicts" && !body.drop_later)
      return confirmThat(
        t(number ? "mend_turn" : "mend_lives", { number }),
        t("mend_conflicts", { turn }),
        dropLater,
        t("mend_and_drop"),
      );
  }
  const { total, hits, target } = state.table.turns[number - 1] ?? {};
  const was = number ? { total, hits, target } : { lives: copy.moves[0]?.lives };
  if (!enter(entry)) return false;
  rememberWayBack(copy, { type: "mend", number, ...was });
  return true;
}

/** A second mend takes the first back, unless that one replaced throws or withdrew turns. */
function rememberWayBack(before, mendBack) {
  const { copy } = state.table;
  if (same(copy.moves, before.moves)) return;
  const restores = same(unlessRefused(() => after(copy, mendBack))?.moves, before.moves);
  const entries = restores ? [mendBack] : replacing(copy.moves, before.moves);
  edit({ unmend: { from: copy.moves, entries } });
}

/** Straight after a mend, Undo takes back the mend. */
export function takeBack() {
  const { unmend } = draft();
  if (!same(unmend?.from, state.table.copy.moves)) return play("undo");
  if (enter(unmend.entries, () => edit({ unmend: null }))) mention(t("unmended"));
}

const askToGoBack = (number) =>
  confirmThat(
    t("undo_to"),
    t("undo_to_means", { number }),
    () => play("undo", { to_turn: number }),
    t("undo"),
  );
