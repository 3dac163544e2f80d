// Leagues: a card on home, and a screen for each league.

import { guardAccount } from "../parts/sign-in.js";
import { addCodeFinder, addRoute, addTo } from "../plugins.js";
import { onUpdate } from "../state.js";
import { html } from "../vendor/lit-html.js";
import { addWords, t } from "../words/index.js";
import { follow } from "./data.js";
import en from "./en.js";
import es from "./es.js";
import { findDecidedGames, findLeague, homeCard, listLeagues, tablesWaiting } from "./home.js";
import { aboveGame, followGamesLeague, underWinner } from "./in-game.js";
import { leagueScreen } from "./screen.js";
import { state } from "./state.js";

addWords({ en, es });

// `#/league/<id>` shows a league, and `#/league/<id>/<code>` invites to it.
addRoute(/^#\/league\/([\w-]+)(?:\/(\w+))?/, {
  open: follow,
  view: leagueScreen,
  title: () => state.league?.name ?? t("league_leagues"),
});

addCodeFinder(findLeague);
addTo("home", () => html`${tablesWaiting()}${homeCard()}`, listLeagues);
addTo("settled", (game) => state.decidedGames.includes(game.id));
onUpdate(findDecidedGames);
addTo("game", aboveGame, followGamesLeague);
addTo("result", underWinner);

const hasALeague = () => state.myLeagues?.length || state.league?.organiser || state.league?.member;
onUpdate(() => hasALeague() && guardAccount());
