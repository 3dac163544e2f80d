// What surrounds every screen: the way home, the language, notices, and the game's side actions.

import { API } from "../api/http.js";
import { slot } from "../plugins.js";
import { actsFor, state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, setLanguage, t } from "../words/index.js";
import { icon, iconButton, tool } from "./controls.js";
import { askToCancel, askToRename, askToReport, askToResign } from "./dialogs.js";

export function frame(screen) {
  const { game, notice, retrying, watching, busy } = state;
  const [other, otherName] = language() === "es" ? ["en", "English"] : ["es", "Español"];
  const translate = () => {
    setLanguage(other);
    update({ notice: null });
  };
  return html` <header class="top">
      ${location.hash.length > 2 ? html`<a class="logo" href="#/" aria-label=${t("home")}>Spyn</a>` : nothing}
      <div role="status">
        ${retrying || !watching ? html`<p class="connection">${t(busy ? "sending_again" : "reconnecting")}</p>` : nothing}
      </div>
      <button class="button tool" lang=${other} @click=${translate}>${otherName}</button>
    </header>
    <div class="notices" role="alert">
      ${notice ? html`<p>${notice}${iconButton("cross", t("dismiss"), () => update({ notice: null }))}</p>` : nothing}
    </div>
    <main class=${busy ? "busy" : ""}>${game ? slot("game", game) : nothing}${screen}</main>
    <footer>
      ${game ? sideActions(game) : nothing}
      <details>
        <summary>${t("how_to_play")}</summary>
        <ol>
          ${["life", "throw", "stand", "win"].map((rule) => html`<li>${t(`how_${rule}`)}</li>`)}
        </ol>
      </details>
      <p>${t("credit")} <a href="${API}/docs">${t("api")}</a></p>
    </footer>`;
}

function sideActions(game) {
  const { players, actions, status } = game;
  const renamable = players.filter((player) => player.mine || game.host);
  const resignable = players.filter((player) => player.alive && actsFor(game, player));
  const others = players.filter((player) => !player.mine && !(player.bot && game.host));
  if (status === "cancelled") return nothing;
  return html`<div class="row tools">
    ${
      status === "waiting"
        ? nothing
        : html`<a
            class="button tool"
            target="_blank"
            href="${API}/games/${game.id}/sheet?lang=${language()}"
            >${icon("sheet")}${t("sheet")}</a
          >`
    }
    ${renamable.length ? tool("pencil", t("rename"), () => askToRename(renamable)) : nothing}
    ${actions.includes("resign") ? tool("flag", t("resign"), () => askToResign(resignable, game.turn?.seat)) : nothing}
    ${actions.includes("cancel") ? tool("cross", t("cancel"), askToCancel) : nothing}
    ${others.length ? tool("warning", t("report"), () => askToReport(others)) : nothing}
  </div>`;
}
