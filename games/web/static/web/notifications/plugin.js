// Tells the player what happens away from the screen that they have open.

import { iconButton } from "../parts/controls.js";
import { addTo, slot } from "../plugins.js";
import { addState, onUpdate, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import en from "./en.js";
import es from "./es.js";
import { followTheAccount } from "./follow.js";

const SHOWN_MS = 8000;

const state = addState({ news: null }); // the latest notification that the player has yet to see

addWords({ en, es });

/** As the service worker has it for a push. */
function addressOf({ type, game, league }) {
  if (game && type !== "friend_request") return `#/game/${game}`;
  return league ? `#/league/${league}` : "#/";
}

/** A screen keeps itself current, so its own news needs no telling. */
function isInView(news) {
  if (document.hidden || news.type === "invitation_declined") return false;
  if (news.type.startsWith("friend_")) return false;
  const own = news.game && [state.gameId, state.game?.rematch].includes(news.game);
  return own || (news.league && location.hash.startsWith(`#/league/${news.league}`));
}

const words = (news) => slot("newsWords", news).find(Boolean) ?? t(`news_${news.type}`);
const dismiss = () => update({ news: null });

let shown;

function dismissOnceSeen() {
  clearTimeout(shown);
  if (!state.news || document.hidden) return;
  if (isInView(state.news)) dismiss();
  else shown = setTimeout(dismiss, SHOWN_MS);
}

function hear(notifications) {
  dispatchEvent(new Event("news"));
  const news = notifications.findLast((one) => words(one) && !isInView(one));
  if (!news) return;
  update({ news });
  dismissOnceSeen();
}

function toast() {
  const { news } = state;
  const link = () =>
    html`<p>
      <a href=${addressOf(news)} @click=${dismiss}>${words(news)}</a>
      ${iconButton("cross", t("dismiss"), dismiss)}
    </p>`;
  return html`<div class="news" role="status">${news && !isInView(news) ? link() : nothing}</div>`;
}

addTo("page", toast);
addTo("title", () => document.hidden && state.news && words(state.news));
document.addEventListener("visibilitychange", dismissOnceSeen);
onUpdate(() => {
  if (followTheAccount(hear)) state.news = null;
});
