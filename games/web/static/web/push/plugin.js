// Web Push: offered where it would help, and on the account's screen. The service worker shows it.

import { button, icon } from "../parts/controls.js";
import { addTo } from "../plugins.js";
import { isMyTurn, mySeats, otherPeople } from "../seats.js";
import { onUpdate, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import en from "./en.js";
import es from "./es.js";
import { isDenied, isOn, keepInStep, readKey, state, turnOff, turnOn } from "./subscription.js";

const SLOW_SECONDS = 3600;

addWords({ en, es });

/** The words of the offer, if the player is likely to look away from this game. */
function reasonToOffer(game) {
  if (game?.dice !== "server" || game.ended_at) return null;
  if (game.host && game.status === "waiting" && !game.players.some(({ mine }) => !mine))
    return "push_offer_waiting";
  const isSlow = game.turn_seconds >= SLOW_SECONDS;
  const isIn = mySeats(game).some(({ alive }) => alive);
  return isSlow && isIn && otherPeople(game).length ? "push_offer_slow" : null;
}

const mayOffer = () => state.pushManager && !isOn() && !isDenied() && !recall("pushDeclined");
const turnOnButton = () =>
  button(html`${icon("bell")}${t("push_turn_on")}`, turnOn, {
    kind: "mint",
    off: state.subscribing,
  });

function decline() {
  remember("pushDeclined", true);
  update({});
}

function offer(game) {
  const reason = state.pushKey && mayOffer() && reasonToOffer(game);
  if (!reason) return nothing;
  return html`<div class="card stack push-offer">
    <p>${t(reason)}</p>
    <div class="row even">${turnOnButton()}${button(t("not_now"), decline)}</div>
  </div>`;
}

function setting() {
  const note = (words) => html`<p class="note">${t(words)}</p>`;
  const stop = () => {
    decline();
    turnOff();
  };
  if (!state.pushManager) return note("push_unsupported");
  if (isDenied()) return note("push_denied");
  if (isOn()) return [note("push_is_on"), button(t("push_turn_off"), stop)];
  return [note("push_about"), turnOnButton()];
}

const card = () =>
  state.pushKey
    ? html`<section class="card stack">
        <h2>${t("push")}</h2>
        ${setting()}
      </section>`
    : nothing;

addTo("lobby", offer);
// Under a turn it would be off a phone's screen, and above one's own it would push the dice off.
addTo("game", (game) => (game.turn && !isMyTurn(game) ? offer(game) : nothing));
addTo("account", card, readKey);
onUpdate(() => mayOffer() && reasonToOffer(state.game) && readKey());
onUpdate(keepInStep);

navigator.serviceWorker?.ready.then(({ pushManager }) => {
  if (pushManager && "Notification" in window) update({ pushManager });
});

// The service worker asks whether a push's game is in view, and says where a tap on one leads.
navigator.serviceWorker?.addEventListener("message", ({ data, ports }) => {
  const games = [state.gameId, state.game?.rematch].map((id) => `/#/game/${id}`);
  if (data.shows) ports[0].postMessage(games.includes(data.shows));
  if (data.open) location.hash = new URL(data.open, location.href).hash;
});
