// This phone and another have entered different things. Both are shown, and the person decides.

import { button } from "../parts/controls.js";
import { confirmThat } from "../parts/dialogs.js";
import { turnCells } from "../parts/turns.js";
import { askToDrop, decide, keepApartButton } from "../parts/waiting.js";
import { isCancelled, served } from "../table/copies.js";
import { dropWaiting, keepBoth, replaceTheirs } from "../table/decisions.js";
import { fitsOnTop, inCommon, sameTable } from "../table/merge.js";
import { replay } from "../table/rules.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export function versions({ base, waiting, copy: mine, theirs }) {
  const shared = sameTable(mine, theirs) ? inCommon(mine.moves, theirs.moves) : 0;
  const canReplace =
    sameTable(mine, theirs) && theirs.game.scorer && ![mine, theirs].some(isCancelled);
  const askToReplace = () => confirmThat(t("use_mine"), t("use_mine_means"), decide(replaceTheirs));
  return html`<div class="page stack">
    <h1>${t("two_versions")}</h1>
    <p class="note">${t("two_versions_about")}</p>
    ${version(t("on_this_phone"), mine, shared)} ${version(t("on_the_server"), theirs, shared)}
    ${fitsOnTop(base, waiting, theirs) ? button(t("keep_both"), decide(keepBoth), { kind: "gold" }) : nothing}
    ${keepApartButton()} ${canReplace ? button(t("use_mine"), askToReplace) : nothing}
    ${button(t("use_theirs"), () => askToDrop(waiting, dropWaiting))}
  </div>`;
}

/** The lives, and the turns from where the two versions part. */
function version(heading, copy, shared) {
  const play = replay(copy.game.rules, copy.moves);
  const game = served(copy, play);
  const from = play.steps[shared]?.turn ?? Infinity;
  const turns = play.turns.filter(({ number }) => number >= from);
  const now = game.turn
    ? t("turn_of", game.players[game.turn.seat])
    : game.winner === null
      ? t(`status_${game.status}`)
      : t("winner", game.players[game.winner]);
  return html`<section class="card turns version">
    <h2>${heading}</h2>
    <p>${game.players.map(({ label, life }) => `${label} ${life ?? ""}`.trim()).join(" · ")}</p>
    <p class="note">${now}</p>
    <ol tabindex=${turns.length ? 0 : nothing} aria-label=${heading}>
      ${turns.map((turn) => html`<li><div>${turnCells(game, turn)}</div></li>`)}
    </ol>
  </section>`;
}
