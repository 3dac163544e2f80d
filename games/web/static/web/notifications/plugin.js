// Tells the player what happens away from the screen that they have open.

import { serverTime } from "../api/http.js";
import { iconButton } from "../parts/controls.js";
import { addTo, slot } from "../plugins.js";
import { addState, onUpdate, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import en from "./en.js";
import es from "./es.js";
import { followTheAccount } from "./follow.js";

const SHOWN_MS = 8000;
const WRITTEN_WITHIN_MS = 1500; // of its cause

const state = addState({ news: null }); // the latest notification that the player has yet to see

addWords({ en, es });

/** As the service worker has it for a push. */
function addressOf({ type, game, league }) {
  if (game && type !== "friend_request") return `#/game/${game}`;
  return league ? `#/league/${league}` : "#/";
}

const lookedAway = new Map(); // by game, when it was last in view
let inView = [];

function noteWhatIsInView() {
  for (const game of inView) lookedAway.set(game, serverTime());
  inView = document.hidden ? [] : [state.gameId, state.game?.rematch].filter(Boolean);
}

/** A game's or a league's screen keeps itself current, so what it has shown needs no telling. */
function isSeen({ type, game, league, at }) {
  if (type === "invitation_declined" || type.startsWith("friend_")) return false;
  if (inView.includes(game) || Date.parse(at) < lookedAway.get(game) + WRITTEN_WITHIN_MS)
    return true;
  return !document.hidden && location.hash.startsWith(`#/league/${league}`);
}

const isGiven = (words) => words !== undefined;
const words = (news) => slot("newsWords", news).find(isGiven) ?? t(`news_${news.type}`);
const dismiss = () => update({ news: null });

let shown;

function dismissOnceSeen() {
  clearTimeout(shown);
  if (!state.news || document.hidden) return;
  if (isSeen(state.news)) dismiss();
  else shown = setTimeout(dismiss, SHOWN_MS);
}

function hear(notifications) {
  dispatchEvent(new Event("news"));
  const news = notifications.findLast((one) => isGiven(words(one)) && !isSeen(one));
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
  return html`<div class="news" role="status">
    ${news && words(news) && !isSeen(news) ? link() : nothing}
  </div>`;
}

addTo("page", toast);
// Home and a game already say in the title whose turn it is.
addTo(
  "title",
  () => document.hidden && state.news && state.news.type !== "your_turn" && words(state.news),
);
document.addEventListener("visibilitychange", () => {
  update({});
  dismissOnceSeen();
});
onUpdate(() => {
  noteWhatIsInView();
  if (followTheAccount(hear)) state.news = null;
});
