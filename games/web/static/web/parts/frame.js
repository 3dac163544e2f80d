// What surrounds every screen: the way home, the language, notices, and the game's side actions.

import { API } from "../api/http.js";
import { slot } from "../plugins.js";
import { state, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, setLanguage, t } from "../words/index.js";
import { button, icon, iconButton } from "./controls.js";
import { ask } from "./dialogs.js";
import { invite } from "./invite.js";
import { accountBanner } from "./sign-in.js";
import { tools } from "./tools.js";
import { refusal } from "./waiting.js";
import { blockedWarning, departure } from "./warnings.js";

const RULES = ["life", "throw", "stand", "win", "clock", "absent"];

export function frame(screen, atHome) {
  const { game, notice, dialog, busy, sending, stalled } = state;
  return html`<header class="top">
      ${atHome ? html`<a class="button tool" href="#/account">${icon("person")}${t("account")}</a>` : html`<a class="logo" href="#/" aria-label=${t("home")}>Spyn</a>`}
      <div role="status">${connection()}</div>
      ${game?.code && game.turn ? codeButton(game) : nothing} ${languageButton()}
    </header>
    <div class="notices" role="alert">
      ${notice && !dialog ? html`<p>${notice}${iconButton("cross", t("dismiss"), () => update({ notice: null, invalid: [] }))}</p>` : nothing}
    </div>
    ${slot("page")}
    <main class="${busy ? "busy" : ""} ${sending && !stalled ? "sending" : ""}">
      ${accountBanner()}
      ${game?.title ? html`<p class="game-title"><bdi>${game.title}</bdi></p>` : nothing}
      ${game ? [blockedWarning(game), departure(game), slot("game", game)] : nothing}${refusal()}${screen}
    </main>
    <footer>
      ${game && !state.table?.theirs ? tools(game) : nothing}
      <details>
        <summary>${t("how_to_play")}</summary>
        <ol>
          ${RULES.map((rule) => html`<li>${t(`how_${rule}`)}</li>`)}
        </ol>
      </details>
      <p>${t("credit")} <a href="${API}/docs">${t("api")}</a></p>
    </footer>`;
}

function connection() {
  const { retrying, watching, busy, table, stalled } = state;
  const scoresOn = table && !busy && (stalled || watching === false);
  if (scoresOn) return html`<p class="connection calm">${t("no_signal")}</p>`;
  if (!retrying && watching !== false) return nothing;
  return html`<p class="connection">${t(busy ? "sending_again" : "reconnecting")}</p>`;
}

const codeButton = (game) =>
  button(
    html`${icon("scan")}<span translate="no">${game.code}</span>`,
    () => ask(game.title ?? t("this_game"), invite(game)),
    {
      kind: "tool code-button",
      label: t("show_code", game),
    },
  );

function languageButton() {
  const [other, name] = language() === "es" ? ["en", "English"] : ["es", "Español"];
  const translate = () => {
    setLanguage(other);
    update({ notice: null });
  };
  return html`<button class="button tool" lang=${other} @click=${translate}>${name}</button>`;
}
