// Picks the screen for the address, and redraws it whenever the state changes.

import { resumeUnanswered, seedIfAsked } from "./api/changes.js";
import { watch } from "./api/watch.js";
import { showNews } from "./parts/effects.js";
import { frame } from "./parts/frame.js";
import { openSlots, routes } from "./plugins.js";
import { home, listGames } from "./screens/home.js";
import { lobby } from "./screens/lobby.js";
import { deadEnd, result } from "./screens/result.js";
import { table } from "./screens/table.js";
import { turn } from "./screens/turn.js";
import { beforeOpening, onUpdate, state, update } from "./state.js";
import { html, render } from "./vendor/lit-html.js";
import { explain, language, t } from "./words/index.js";

// `#/game/<id>` shows a game, and `#/game/<id>/<code>` invites to it. Anything else is home.
const GAME_ADDRESS = /^#\/game\/([\w-]+)(?:\/(\w+))?/;
let visit = new AbortController();
let route, parts;

function navigate() {
  const [, id = null, code] = location.hash.toLowerCase().match(GAME_ADDRESS) ?? [];
  visit.abort();
  visit = new AbortController();
  route = routes.find(({ pattern }) => pattern.test(location.hash));
  parts = route?.pattern.exec(location.hash).slice(1);
  route?.open?.(visit.signal, ...parts);
  update({ ...beforeOpening(id, code), notice: null });
  scrollTo(0, 0);
  if (route) return;
  if (id) watch(id, visit.signal);
  else listGames();
  openSlots(id ? ["game", "result", "player"] : ["online", "home", "links"], visit.signal);
}

function screen() {
  const { gameId, game, failure } = state;
  if (route) return route.view(...parts);
  if (!gameId) return home();
  if (failure) return deadEnd(explain(failure));
  if (!game) return html`<h1 class="loading">${t("loading")}</h1>`;
  if (game.status === "waiting") return lobby(game);
  if (game.status === "cancelled") return deadEnd(t("cancelled"));
  return table(game, game.turn ? turn(game) : result(game));
}

function draw() {
  const { game } = state;
  const focused = document.activeElement;
  document.documentElement.lang = language();
  document.title = game?.players[game.turn?.seat]?.mine ? `${t("your_turn")} · Spyn` : "Spyn";
  render(frame(screen()), document.getElementById("app"));
  // When the control in use goes away, the keyboard carries on from the heading.
  if (!focused.isConnected) {
    document.querySelector("h1")?.setAttribute("tabindex", "-1");
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
  if (game) showNews(game);
}

onUpdate(draw);
onUpdate(seedIfAsked);
addEventListener("hashchange", navigate);
setInterval(() => state.game?.turn?.deadline && draw(), 500);
navigate();
resumeUnanswered();
