// Leagues: a card on home, and a screen for each league.

import { guardAccount } from "../parts/sign-in.js";
import { addCodeFinder, addRoute, addTo } from "../plugins.js";
import { onUpdate } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import { follow, listLeagues } from "./data.js";
import en from "./en.js";
import es from "./es.js";
import { findLeague, homeCard, tablesWaiting } from "./home.js";
import { leagueScreen } from "./screen.js";
import { state } from "./state.js";

addWords({ en, es });

// `#/league/<id>` shows a league, and `#/league/<id>/<code>` invites to it.
addRoute(/^#\/league\/([\w-]+)(?:\/(\w+))?/, {
  open: follow,
  view: (_, code) => leagueScreen(code),
  title: () => state.league?.name ?? t("league_leagues"),
});

addCodeFinder(findLeague);
addTo("home", () => html`${tablesWaiting()}${homeCard()}`, listLeagues);
addTo("game", (game) =>
  game.league
    ? html`<p class="banner"><a href="#/league/${game.league}">${t("league_back")}</a></p>`
    : nothing,
);

const hasALeague = () => state.myLeagues?.length || state.league?.organiser || state.league?.member;
onUpdate(() => hasALeague() && guardAccount());
