// A table game's past turns. Whoever keeps score taps one to mend it.

import { changeGame, play } from "../api/changes.js";
import { readAll } from "../api/http.js";
import { state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { icon, tool } from "./controls.js";
import { ask, confirmThat } from "./dialogs.js";
import { side } from "./gauge.js";
import { bodyOf, lacking, preview, totalFields } from "./total.js";

const TURNS_SHOWN = 6;

/** Reads the turns that have ended since the last time, or all again after an undo or a mend. */
export async function readTurnsIfStale() {
  const { game, turns, watching } = state;
  if (game?.dice !== "table" || !game.started_at) return;
  const undo = state.events.findLast(({ type }) => type === "undone")?.seq;
  const wanted = JSON.stringify([game.turn?.number, undo, watching]);
  if (turns.wanted === wanted) return;
  turns.wanted = wanted;
  const known = turns.undo === undo ? turns.list : [];
  const after = known.at(-1)?.number ?? 0;
  const later = await readAll(`/games/${game.id}/turns?after=${after}&limit=1000`).catch(
    () => null,
  );
  if (later && state.turns === turns && turns.wanted === wanted) {
    update({ turns: { wanted, undo, list: [...known, ...later] } });
  }
}

export function turnList(game) {
  const latestFirst = state.turns.list.toReversed();
  const mends = game.scorer && game.actions.includes("undo");
  const rows = (turns) =>
    html`<ol>
      ${turns.map((turn) => html`<li>${row(game, turn, mends)}</li>`)}
    </ol>`;
  if (!latestFirst.length) return nothing;
  return html`<section class="turns">
    <h2>${t("turns")}</h2>
    ${mends ? html`<p class="note">${t("tap_to_mend")}</p>` : nothing}
    ${rows(latestFirst.slice(0, TURNS_SHOWN))}
    ${
      latestFirst.length > TURNS_SHOWN
        ? html`<details>
            <summary>${t("earlier_turns")}</summary>
            ${rows(latestFirst.slice(TURNS_SHOWN))}
          </details>`
        : nothing
    }
  </section>`;
}

function row(game, turn, mends) {
  const { number, total, seat, damage } = turn;
  const effects = [
    ...damage.map((loss) => `${game.players[loss.seat].label} −${loss.amount}`),
    ...turn.resigned.map((seat) => t("resigned", game.players[seat])),
  ];
  const cells = html`<small>${number}</small><bdi>${game.players[seat].label}</bdi>
    <b class=${total ? side(total) : ""}>${total ?? "–"}</b>
    <span>${effects.join(", ")}</span>`;
  if (!mends || !total) return html`<div>${cells}</div>`;
  return html`<button type="button" @click=${() => askToMend(game, turn)}>
    <span class="unseen">${t("mend_turn", { number: "" })}</span>${cells}${icon("pencil")}
  </button>`;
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

function aliveAt(game, number) {
  const wentOut = ({ damage, resigned }) => [
    ...damage.filter(({ life }) => !life).map(({ seat }) => seat),
    ...resigned,
  ];
  const out = state.turns.list.filter((turn) => turn.number < number).flatMap(wentOut);
  return game.players.filter(({ seat }) => !out.includes(seat));
}

/** If a later turn no longer fits, the scorer decides whether it goes, with all after it. */
function mend(number, body) {
  const { game } = state;
  const send = (more, handled) =>
    changeGame(
      game,
      "PATCH",
      `/turns/${number}`,
      { ...body, ...more, expected_version: game.version },
      handled,
    );
  return send({}, ["correction_conflicts"]).catch(({ turn }) =>
    confirmThat(
      t("mend_turn", { number }),
      t("mend_conflicts", { turn }),
      () => send({ drop_later: true }),
      t("mend_and_drop"),
    ),
  );
}

const askToGoBack = (number) =>
  confirmThat(
    t("undo_to"),
    t("undo_to_means", { number }),
    () => play("undo", { to_turn: number }),
    t("undo"),
  );
