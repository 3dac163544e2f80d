// Quick match, profiles and the leaderboard.

import { icon } from "../parts/controls.js";
import { guardAccount } from "../parts/sign-in.js";
import { onUpdate, state } from "../state.js";
import { addRoute, addTo } from "../plugins.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import en from "./en.js";
import es from "./es.js";
import { matchBanner, ratingChanges, watchForChanges } from "./in-game.js";
import * as leaderboard from "./leaderboard.js";
import * as profile from "./profile.js";
import * as seek from "./seek.js";
import { loadSlowSearches, slowSearches } from "./slow.js";

addWords({ en, es });

addRoute(/^#\/seek\/(rated|friendly|slow)\/([2-6])$/, seek);
addRoute(/^#\/profile\/(me|\d+)$/, profile);
addRoute(/^#\/leaderboard$/, leaderboard);

const link = (address, picture, words) =>
  html`<a class="button tool" href=${address}>${icon(picture)}${words}</a>`;

addTo("online", seek.findARival);
addTo("online", slowSearches, loadSlowSearches);
addTo("links", () => link("#/leaderboard", "trophy", t("rating_leaderboard")));
addTo("links", () =>
  recall("account") ? link("#/profile/me", "chart", t("rating_my_profile")) : nothing,
);
addTo("game", matchBanner);
addTo("result", ratingChanges, watchForChanges);
addTo("account", profile.visibility, profile.loadOwnAccount);

const ratesMe = (game) =>
  game?.rated && game.status === "finished" && game.players.some(({ mine }) => mine);
onUpdate(() => ratesMe(state.game) && guardAccount());
