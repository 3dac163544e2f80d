// The turn. `turn.actions` says which moves to offer, `targets` whom, and `if_stand` what it costs.

import { play } from "../api/changes.js";
import { serverTime } from "../api/http.js";
import { button, choice, icon, tool } from "../parts/controls.js";
import { die, FACES, POSITIONS } from "../parts/dice.js";
import {
  enterFace,
  eraseFace,
  facePad,
  facesMissing,
  hitsField,
  totalPad,
} from "../parts/entry.js";
import { gauge, side } from "../parts/gauge.js";
import { askForHint, hint } from "../parts/hint.js";
import { avatar } from "../parts/players.js";
import { latestMoves } from "../parts/story.js";
import { actsFor, draft, isOnlyMe, standingEvents, state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { undo } from "./table.js";

const HURRY_SECONDS = 10;

export function turn(game) {
  const player = game.players[game.turn.seat];
  const moves = actsFor(game, player) ? game.turn.actions : [];
  const { view, onDigit, onErase } = panel(game, moves);
  const onKey = ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || target.type === "number") return;
    if (FACES.includes(Number(key))) onDigit?.(Number(key));
    if (key === "Backspace") onErase?.();
  };
  return html`<section class="felt stack turn ${moves.length ? "mine" : ""}" @keydown=${onKey}>
    <div class="row heading">
      ${avatar(player)}
      <h1 tabindex="-1">${isOnlyMe(game, player) ? t("your_turn") : t("turn_of", player)}</h1>
      ${clock(game.turn.deadline)}${undo(game)}
      ${game.advice && moves.includes("stand") && !state.draft.throwing ? tool("bulb", t("hint"), () => askForHint(game)) : nothing}
    </div>
    ${view} ${moves.includes("score") ? entryMode() : nothing}
  </section>`;
}

function panel(game, moves) {
  if (moves.includes("score") && !recall("eachThrow")) return scoring(game);
  if (game.dice === "table" && (moves.includes("roll") || state.draft.throwing))
    return entering(game);
  return throwing(game, moves);
}

function throwing(game, moves) {
  const { turn } = game;
  const { keep } = state.draft;
  const canPick = (at) => moves.includes("reroll") && !turn.kept.includes(at);
  const pick = (at) =>
    canPick(at) &&
    draft({ keep: keep.includes(at) ? keep.filter((other) => other !== at) : [...keep, at] });
  const view = html` ${turn.faces.length ? tray(turn, canPick, pick) : lastThrow(turn)}
    ${gauge(turn.total, caption(game))}
    ${moves.includes("stand") && attacks(turn) ? targets(game) : nothing} ${hint(turn)}
    <div class="row even moves">
      ${moves.length ? moves.map((action) => MOVES[action]?.(game)) : html`<p class="waiting">${t("waiting_for", game.players[turn.seat])}</p>`}
    </div>`;
  return { view, onDigit: (digit) => pick(digit - 1) };
}

// A button for each of `turn.actions`. One that this client doesn't know is left out.
const MOVES = {
  roll: ({ turn }) =>
    move(t(turn.phase === "bonus" ? "roll_bonus" : "roll"), () => play("roll"), "gold"),
  reroll({ turn, dice }) {
    const { keep } = state.draft;
    const count = POSITIONS.length - turn.kept.length - keep.length;
    const lacks = !keep.length ? "pick_dice" : !count ? "leave_one" : null;
    const reroll = () => (dice === "table" ? draft({ throwing: true }) : play("reroll", { keep }));
    return move(t(lacks ?? "reroll", { count }), reroll, "gold", lacks !== null);
  },
  stand({ turn }) {
    const stand = () => play("stand", { target: state.draft.target });
    return attacks(turn)
      ? move(t("stand"), stand, "mint", needsTarget(turn))
      : move(t("stand"), stand);
  },
};

function scoring(game) {
  const { total, hits, target } = state.draft;
  const above = side(total) === "above";
  const bonus = above && game.rules.hit_faces;
  const score = () => play("score", { total, target, hits: bonus ? Number(hits) : 0 });
  const view = html` ${gauge(total, total ? t("total") : (latestMoves(game)[0] ?? ""))}
    ${totalPad()} ${above ? targets(game) : nothing} ${bonus ? hitsField() : nothing}
    <div class="row even moves">
      ${move(total ? t("score", { total }) : t("pick_total"), score, "gold", !total || (above && needsTarget(game.turn)))}
    </div>`;
  return { view };
}

function entering(game) {
  const { keep, faces, throwing } = state.draft;
  const held = [...game.turn.kept, ...keep];
  const send = () => (throwing ? play("reroll", { keep, faces }) : play("roll", { faces }));
  const view = html` ${throwing ? nothing : html`<p>${caption(game)}</p>`}
    ${facePad(game.turn, held)}
    <div class="row even moves">
      ${move(t("enter_throw"), send, "gold", facesMissing(held) > 0)}
      ${throwing ? move(t("back"), () => draft({ throwing: false, faces: [] })) : nothing}
    </div>`;
  return { view, onDigit: (face) => enterFace(face, held), onErase: eraseFace };
}

/** The second tap of a double tap would land on whichever move has taken this one's place. */
const move = (words, act, kind = "", off = false) =>
  button(words, ({ detail }) => detail > 1 || act(), { kind: `big ${kind}`, off });

const attacks = (turn) => turn.if_stand?.effect === "attack";
const needsTarget = (turn) => turn.targets.length > 0 && state.draft.target === null;

function targets({ turn, players }) {
  const rivals = turn.targets.map((seat) => [seat, players[seat].name]);
  return rivals.length
    ? choice(t("target"), rivals, state.draft.target, (target) => draft({ target }))
    : nothing;
}

function caption(game) {
  const { turn, players } = game;
  if (turn.phase === "bonus")
    return t("bonus", { face: turn.hit_face, hits: turn.hits, name: players[turn.target].name });
  return turn.if_stand ? t(`if_${turn.if_stand.effect}`, turn.if_stand) : latestMoves(game)[0];
}

function tray(turn, canPick, pick) {
  const place = (face, at) => {
    const locked = turn.kept.includes(at);
    const held = locked || state.draft.keep.includes(at);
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
function lastThrow({ seat }) {
  const last = standingEvents().findLast((event) => event.faces || event.life_faces);
  const faces = last?.faces ?? last?.life_faces?.[seat];
  return html`<div class="tray spent">${POSITIONS.map((at) => die(faces?.[at]))}</div>`;
}

function entryMode() {
  const choose = (eachThrow) => {
    remember("eachThrow", eachThrow);
    update({});
  };
  return choice(
    t("entry"),
    [
      [false, t("entry_totals")],
      [true, t("entry_throws")],
    ],
    Boolean(recall("eachThrow")),
    choose,
  );
}

function clock(deadline) {
  if (!deadline) return nothing;
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - serverTime()) / 1000));
  return html`<span
    class="timer ${seconds <= HURRY_SECONDS ? "hurry" : ""}"
    role="timer"
    aria-label=${t("time_left")}
  >
    ${icon("clock")}${duration(seconds)}</span
  >`;
}
