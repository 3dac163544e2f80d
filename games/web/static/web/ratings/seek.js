// "Find a rival": choosing the terms, and waiting for a match.

import { playBot, submit } from "../api/changes.js";
import { backOff, mayPass, request, serverTime } from "../api/http.js";
import { button, choice } from "../parts/controls.js";
import { die } from "../parts/dice.js";
import { myName } from "../parts/name.js";
import { BOTS, botPlayer } from "../screens/home.js";
import { update } from "../state.js";
import { remember } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { startSlowSearch } from "./slow.js";
import { state } from "./state.js";

const WAIT_S = 10; // under the time after which a request is given up
const BOT_OFFERED_AFTER_MS = 5000;
const TABLE_SIZES = [2, 3, 4, 5, 6];

export const address = (kind, players) => `#/seek/${kind}/${players}`;

export const findARival = () =>
  html`<div class="row even">
    <a class="button gold" href=${address("rated", 2)}>${t("rating_find")}</a>
  </div>`;

export const title = () => t("rating_seeking");

export function open(signal, kind, players) {
  if (kind === "slow") return; // such a search outlasts the visit, so it waits for a tap
  state.seeking = { seek: null, since: Date.now(), over: false };
  const ticking = setInterval(() => update({}), 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  follow(signal, state.seeking, { rated: kind === "rated", players: Number(players) });
}

async function follow(signal, seeking, terms) {
  // A seek expires while a phone sleeps, and is then made again.
  while (!signal.aborted && (seeking.seek?.status ?? "expired") === "expired") {
    seeking.seek = await submit("POST", "/seeks", terms);
    if (!seeking.seek) break;
    await wait(signal, seeking);
  }
  if (signal.aborted) return;
  if (seeking.seek?.game) {
    remember("match", seeking.seek.game);
    // Replacing the address keeps the back button from seeking again.
    return location.replace(`#/game/${seeking.seek.game}`);
  }
  seeking.over = true;
  update({});
}

async function wait(signal, seeking) {
  const path = `/seeks/${seeking.seek.id}`;
  // If withdrawing fails, the seek expires.
  const withdraw = () => request("DELETE", path, { keepalive: true }).catch(() => {});
  if (signal.aborted) return withdraw();
  signal.addEventListener("abort", withdraw);
  addEventListener("pagehide", withdraw);
  for (let failures = 0; !signal.aborted && seeking.seek?.status === "waiting";) {
    try {
      seeking.seek = await request("GET", `${path}?wait=${WAIT_S}`);
      failures = 0;
    } catch (problem) {
      if (mayPass(problem)) await backOff(++failures, problem.retryAfter);
      else {
        seeking.seek = null;
        complain(problem);
      }
    }
  }
  signal.removeEventListener("abort", withdraw);
  removeEventListener("pagehide", withdraw);
}

export function view(kind, players) {
  const kinds = ["rated", "friendly", "slow"].map((name) => [name, t(`rating_${name}`)]);
  const sizes = TABLE_SIZES.map((size) => [size, size]);
  const seekWith = (...terms) => location.replace(address(...terms));
  const isSlow = kind === "slow";
  return html`<div class="page stack seeking">
    ${isSlow ? startSlowSearch(Number(players)) : search(state.seeking)}
    <section class="card stack">
      ${choice(t("rating_kind"), kinds, kind, (chosen) => seekWith(chosen, players))}
      ${choice(t("rating_players"), sizes, Number(players), (chosen) => seekWith(kind, chosen))}
      <p class="note">${t(`rating_${kind}_about`)}</p>
    </section>
    ${!isSlow && Date.now() - state.seeking.since > BOT_OFFERED_AFTER_MS ? offerOfABot() : nothing}
  </div>`;
}

function search({ seek, over }) {
  const heldMs = seek?.held_until ? Date.parse(seek.held_until) - serverTime() : 0;
  return html`<section class="felt stack">
    <div class="seeking-dice ${over ? "" : "rolling"}" aria-hidden="true">${die(5)}${die(6)}</div>
    <h1>${t(over ? "rating_seek_over" : "rating_seeking")}</h1>
    ${heldMs > 0 && !over ? html`<p>${t("rating_held", { time: duration(heldMs / 1000 + 1) })}</p>` : nothing}
    <div class="row even">
      <a class="button" href="#/">${t(over ? "home" : "rating_stop")}</a>
      ${over ? button(t("rating_again"), () => location.reload(), { kind: "gold" }) : nothing}
    </div>
  </section>`;
}

const offerOfABot = () =>
  html`<section class="card stack colour-0">
    <h2>${t("rating_bot")}</h2>
    <p class="note">${t("rating_bot_about")}</p>
    <div class="row even">
      ${BOTS.map((bot) => button(t(`bot_${bot}`), () => playBot(myName(), botPlayer(bot)), { kind: "tinted" }))}
    </div>
  </section>`;
