// The turn. `turn.actions` says which moves to offer, `targets` whom, and `if_stand` what it costs.

import { arrange, play } from "../api/changes.js";
import { serverTime } from "../api/http.js";
import { draft, edit } from "../draft.js";
import { clock } from "../parts/clock.js";
import { button, choice, tool } from "../parts/controls.js";
import { confirmThat } from "../parts/dialogs.js";
import { die, FACES, POSITIONS } from "../parts/dice.js";
import { enterFace, eraseFace, facePad, facesMissing } from "../parts/faces.js";
import { gauge } from "../parts/gauge.js";
import { askForHint, hint } from "../parts/hint.js";
import { avatar } from "../parts/players.js";
import { latestMoves } from "../parts/story.js";
import { bodyOf, lacking, preview, targetField, totalFields } from "../parts/total.js";
import { timeWarning } from "../parts/warnings.js";
import { actsFor, isOnlyMe, mySeats } from "../seats.js";
import { standingEvents, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { undo } from "./table.js";

const ABANDONED_AFTER_MS = 3 * 86_400_000;

export function turn(game) {
  const player = game.players[game.turn.seat];
  const moves = actsFor(game, player) ? game.turn.actions : [];
  const { view, onDigit, onErase } = panel(game, moves);
  const onKey = ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || target.name === "hits") return;
    if (FACES.includes(Number(key))) onDigit?.(Number(key));
    if (key === "Backspace") onErase?.();
  };
  return html`<section class="felt stack turn ${moves.length ? "mine" : ""}" @keydown=${onKey}>
    <div class="row heading">
      ${avatar(player)}
      <h1 tabindex="-1">${isOnlyMe(game, player) ? t("your_turn") : t("turn_of", player)}</h1>
      ${clock(game.turn.deadline)}${undo(game)}
      ${game.advice && moves.includes("stand") && !draft().throwing ? tool("bulb", t("hint"), () => askForHint(game)) : nothing}
    </div>
    ${timeWarning(game)} ${absentRival(game, player)} ${view}
    ${moves.includes("score") ? entryMode() : nothing}
  </section>`;
}

function panel(game, moves) {
  if (moves.includes("score") && !recall("eachThrow")) return scoring(game);
  if (game.dice === "table" && (moves.includes("roll") || draft().throwing)) return entering(game);
  return throwing(game, moves);
}

function throwing(game, moves) {
  const { turn } = game;
  const { keep, target } = draft();
  const canPick = (at) => moves.includes("reroll") && !turn.kept.includes(at);
  const pick = (at) =>
    canPick(at) &&
    edit({ keep: keep.includes(at) ? keep.filter((other) => other !== at) : [...keep, at] });
  const view = html` ${turn.faces.length ? tray(turn, canPick, pick) : lastThrow(game)}
    ${gauge(turn.total, caption(game))}
    ${moves.includes("stand") && attacks(turn) ? targetField(rivals(game), target, edit) : nothing}
    ${hint(turn)}
    <div class="row even moves">
      ${moves.length ? html`${rollButton(game, moves)}${standButton(game, moves)}` : html`<p class="waiting">${t("waiting_for", game.players[turn.seat])}</p>`}
    </div>`;
  return { view, onDigit: (digit) => pick(digit - 1) };
}

const move = (words, act, kind = "", off = false) =>
  button(words, act, { kind: `big ${kind}`, off });

// Rolling is always on the left and standing on the right, so a late tap never becomes the other.
function rollButton({ turn, dice }, moves) {
  if (moves.includes("roll"))
    return move(t(turn.phase === "bonus" ? "roll_bonus" : "roll"), () => play("roll"), "gold");
  const { keep } = draft();
  const count = POSITIONS.length - turn.kept.length - keep.length;
  const lacks = !moves.includes("reroll")
    ? "none_to_roll"
    : !keep.length
      ? "pick_dice"
      : !count
        ? "leave_one"
        : null;
  const reroll = () => (dice === "table" ? edit({ throwing: true }) : play("reroll", { keep }));
  return move(t(lacks ?? "reroll", { count }), reroll, "gold", lacks !== null);
}

function standButton({ turn }, moves) {
  const { target } = draft();
  const needsTarget = attacks(turn) && turn.targets.length > 0 && target === null;
  const stand = () => play("stand", { target });
  return move(
    t("stand"),
    stand,
    attacks(turn) ? "mint" : "",
    needsTarget || !moves.includes("stand"),
  );
}

function scoring(game) {
  const entry = draft();
  const targets = rivals(game);
  const lacks = lacking(entry, targets);
  const words = lacks ?? html`${t("score", entry)} <small>${preview(entry, game.rules)}</small>`;
  const view = html`<p class="last-move">${latestMoves(game)[0]}</p>
    ${totalFields(entry, edit, game.rules, targets)}
    <div class="row even moves">
      ${move(words, () => play("score", bodyOf(entry, game.rules)), "gold", lacks !== null)}
    </div>`;
  return { view };
}

function entering(game) {
  const { keep, faces, throwing } = draft();
  const held = [...game.turn.kept, ...keep];
  const send = () => (throwing ? play("reroll", { keep, faces }) : play("roll", { faces }));
  const view = html` ${throwing ? nothing : html`<p class="last-move">${caption(game)}</p>`}
    ${facePad(game.turn, held)}
    <div class="row even moves">
      ${move(t("enter_throw"), send, "gold", facesMissing(held) > 0)}
      ${throwing ? move(t("back"), () => edit({ throwing: false, faces: [] })) : nothing}
    </div>`;
  return { view, onDigit: (face) => enterFace(face, held), onErase: eraseFace };
}

const attacks = (turn) => turn.if_stand?.effect === "attack";
const rivals = ({ turn, players }) => turn.targets.map((seat) => players[seat]);

function caption(game) {
  const { turn, players } = game;
  const player = players[turn.seat];
  if (turn.phase === "bonus")
    return t("bonus", { face: turn.hit_face, hits: turn.hits, name: players[turn.target].label });
  if (!turn.if_stand) return latestMoves(game)[0];
  const whose = isOnlyMe(game, player) ? "if" : "if_they";
  return t(`${whose}_${turn.if_stand.effect}`, { ...turn.if_stand, name: player.label });
}

function tray(turn, canPick, pick) {
  const { keep } = draft();
  const place = (face, at) => {
    const locked = turn.kept.includes(at);
    const held = locked || keep.includes(at);
    const label = t("die", { number: at + 1, face });
    return button(die(face, held ? "held" : ""), () => pick(at), {
      kind: locked ? "locked" : "",
      label,
      pressed: held,
      off: !canPick(at),
    });
  };
  return html`<div class="tray" role="group" aria-label=${t("dice")}>
    ${turn.faces.map(place)}
  </div>`;
}

/** Until the next throw the dice lie as the last one left them, which at first is a throw for life. */
function lastThrow(game) {
  const last = standingEvents().findLast((event) => event.faces || event.life_faces);
  const faces = last?.faces ?? last?.life_faces?.[(mySeats(game)[0] ?? game.turn).seat];
  return html`<div class="tray spent">${POSITIONS.map((at) => die(faces?.[at]))}</div>`;
}

/** The server has the last word on this; the offer only waits for the same three days. */
function absentRival(game, player) {
  if (game.dice === "table" || game.turn_seconds || player.mine || !game.actions.includes("resign"))
    return nothing;
  const lastPlayed = standingEvents().findLast(
    ({ type, faces }) => faces || type === "turn_started" || type === "stood",
  );
  if (!lastPlayed || serverTime() - Date.parse(lastPlayed.at) < ABANDONED_AFTER_MS) return nothing;
  const resign = () => arrange("POST", "/resign", { seat: player.seat });
  return html`<div class="banner stack">
    <p>${t("rival_gone", player)}</p>
    ${button(t("go_on_without", player), () => confirmThat(t("go_on_without", player), t("abandon_means", player), resign, t("abandon")))}
  </div>`;
}

function entryMode() {
  const choose = (eachThrow) => {
    remember("eachThrow", eachThrow);
    update({});
  };
  const modes = [
    [false, t("entry_totals")],
    [true, t("entry_throws")],
  ];
  return choice(t("entry"), modes, Boolean(recall("eachThrow")), choose);
}
