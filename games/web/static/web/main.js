// Picks the screen for the address, and redraws it whenever the state changes.

import { askWhyIfSignedOut, keepToken, recoverAccount } from "./api/account.js";
import { seedIfAsked } from "./api/changes.js";
import { resumeUnanswered } from "./api/outbox.js";
import { keepAwakeAtTheTable, keepAwakeOnTap } from "./device/awake.js";
import { dropSecondTaps } from "./device/taps.js";
import { dropOldDraft } from "./draft.js";
import { closeDialog, drawDialog } from "./parts/dialogs.js";
import { showNews } from "./parts/effects.js";
import { frame } from "./parts/frame.js";
import { addRoute, routes, slot } from "./plugins.js";
import { account, accountLink } from "./screens/account.js";
import { authorize, device } from "./screens/consent.js";
import { game } from "./screens/game.js";
import { history } from "./screens/history.js";
import { home } from "./screens/home.js";
import { readRematchIfNew } from "./screens/result.js";
import { sheet } from "./screens/sheet.js";
import { beforeOpening, onUpdate, state, update } from "./state.js";
import { recall } from "./storage.js";
import { showTable } from "./table/screen.js";
import { sendAgain, sendWaiting } from "./table/send.js";
import { onTablesChange } from "./table/store.js";
import { upgradeStorage } from "./table/upgrade.js";
import { render } from "./vendor/lit-html.js";
import { language } from "./words/index.js";

addRoute(/^#\/game\/([\w-]+)(?:\/(\w+))?/i, game); // with its join code, it is an invitation
addRoute(/^#\/sheet\/([\w-]+)(\/blank)?$/, sheet);
addRoute(/^#\/history$/, history);
addRoute(/^#\/account$/, account);
addRoute(/^#\/link\/([^/]+)$/, accountLink);
addRoute(/^#\/authorize(?:\?(.*))?$/, authorize);
addRoute(/^#\/device(?:\?(.*))?$/, device);
addRoute(/^/, home);

let visit = new AbortController();
let route, parts;

function navigate() {
  closeDialog();
  visit.abort();
  visit = new AbortController();
  screen = null;
  route = routes.find(({ pattern }) => pattern.test(location.hash));
  parts = route.pattern.exec(location.hash).slice(1);
  Object.assign(state, beforeOpening(null), { notice: null, invalid: [] });
  route.open?.(visit.signal, ...parts);
  update({});
}

function draw() {
  const focused = document.activeElement;
  document.documentElement.lang = language();
  document.title = [...slot("title"), route.title?.(...parts), "Spyn"].filter(Boolean).join(" · ");
  render(frame(route.view(...parts), route.view === home.view), document.getElementById("app"));
  drawDialog();
  for (const field of document.querySelectorAll("input[name], textarea[name]")) {
    field.setAttribute("aria-invalid", String(state.invalid.includes(field.getAttribute("name"))));
  }
  // When the control in use goes away, the keyboard carries on from the heading.
  if (!focused.isConnected) {
    document.querySelector("h1")?.setAttribute("tabindex", "-1");
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
  startNewScreenAtTheTop();
  if (state.game) showNews(state.game);
}

let screen = null;

function startNewScreenAtTheTop() {
  const now = `${state.game?.status}`;
  if (now !== screen) scrollTo(0, 0);
  screen = now;
}

const FOLLOW_THE_STATE = [dropOldDraft, draw, seedIfAsked, readRematchIfNew, keepAwakeAtTheTable];
FOLLOW_THE_STATE.forEach(onUpdate);
upgradeStorage();
onTablesChange(showTable);
onTablesChange(sendWaiting);
addEventListener("online", sendAgain);
addEventListener("click", keepAwakeOnTap, { capture: true });
window.history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
document.addEventListener("visibilitychange", keepAwakeAtTheTable);
setInterval(() => (state.game?.turn?.deadline || state.game?.ready_by) && draw(), 500);
dropSecondTaps();
navigate();
resumeUnanswered();
sendWaiting();
onUpdate(askWhyIfSignedOut);
if (recall("account")) keepToken();
else
  recoverAccount().then(
    (found) => found && navigate(),
    () => {},
  );
// Only HTTPS and localhost have service workers. Without one the client just needs the network.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
