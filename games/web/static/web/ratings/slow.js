// Slow games: searches that go on while the player is away.

import { submit } from "../api/changes.js";
import { request } from "../api/http.js";
import { button, iconButton } from "../parts/controls.js";
import { mention, update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dateAndTime, duration, t } from "../words/index.js";
import { state } from "./state.js";

const TURN_SECONDS = 86_400;

export function startSlowSearch(players) {
  const start = async () => {
    if (!(await submit("POST", "/seeks", { lasting: true, turn_seconds: TURN_SECONDS, players })))
      return;
    addEventListener("hashchange", () => mention(t("rating_slow_started")), { once: true });
    location.replace("#/");
  };
  return html`<section class="felt stack">
    <h1>${t("rating_slow_title")}</h1>
    <p>${t("rating_slow_means")}</p>
    <div class="row even">
      <a class="button" href="#/">${t("back")}</a>
      ${button(t("rating_slow_start"), start, { kind: "gold" })}
    </div>
  </section>`;
}

export async function loadSlowSearches() {
  const page = recall("account") && (await request("GET", "/seeks").catch(() => null));
  update({ slowSeeks: page?.results.filter(({ lasting }) => lasting) ?? [] });
}

export function slowSearches() {
  if (!state.slowSeeks.length) return nothing;
  const row = ({ id, players, turn_seconds, expires_at }) => {
    const stop = () => submit("DELETE", `/seeks/${id}`).then(loadSlowSearches);
    return html`<li class="row spread">
      <span
        >${t("rating_slow_terms", { players, time: duration(turn_seconds) })}
        <small class="note">${t("rating_slow_until", { time: dateAndTime(expires_at) })}</small>
      </span>
      ${iconButton("cross", t("rating_stop"), stop)}
    </li>`;
  };
  return html`<div class="listed slow-seeks">
    <h3>${t("rating_seeking")}</h3>
    <ul>
      ${state.slowSeeks.map(row)}
    </ul>
  </div>`;
}
