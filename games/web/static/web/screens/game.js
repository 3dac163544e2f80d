// One game, on whichever screen its status calls for.

import { inviteToLatestRound } from "../api/changes.js";
import { request } from "../api/http.js";
import { watch } from "../api/watch.js";
import { sentence } from "../parts/story.js";
import { openSlots } from "../plugins.js";
import { asksWho, isMyTurn, mustSayReady } from "../seats.js";
import { beforeOpening, lastEvent, state } from "../state.js";
import { openTable } from "../table/screen.js";
import { whenUpgraded } from "../table/upgrade.js";
import { html } from "../vendor/lit-html.js";
import { explain, t } from "../words/index.js";
import { lobby } from "./lobby.js";
import { deadEnd, result } from "./result.js";
import { table } from "./table.js";
import { turn } from "./turn.js";
import { versions } from "./versions.js";
import { whichOne } from "./which.js";

export const game = {
  open(signal, id, code) {
    Object.assign(state, beforeOpening(id.toLowerCase(), code));
    whenUpgraded(state.gameId, () => signal.aborted || openTable((id) => watch(id, signal)));
    if (code) leadToLatestRound(signal);
    openSlots(["game", "result", "player"], signal);
  },

  title() {
    const { game } = state;
    if (game && isMyTurn(game)) return t("your_turn");
    return game && !game.host && mustSayReady(game) ? t("ready_asked") : game?.title;
  },

  view() {
    const { game, failure } = state;
    if (state.table?.theirs) return versions(state.table);
    // What is on this phone alone stays in reach, whatever has become of the server's game.
    if (failure && !state.table?.waiting.length) return deadEnd(explain(failure));
    if (!game) return html`<h1 class="loading">${t("loading")}</h1>`;
    if (game.status === "cancelled") return deadEnd(t("cancelled"), whyCancelled(game));
    if (asksWho(game)) return whichOne(game);
    if (game.status === "waiting") return lobby(game);
    return table(game, game.turn ? turn(game) : result(game));
  },
};

/** Last round's link or QR code is still on someone's screen, and newcomers use it. */
async function leadToLatestRound(signal) {
  const linked = await request("GET", `/games/${state.gameId}`).catch(() => null);
  if (!signal.aborted && (linked?.rematch || linked?.status === "cancelled")) inviteToLatestRound();
}

const whyCancelled = (game) => lastEvent("cancelled") && sentence(game, lastEvent("cancelled"));
