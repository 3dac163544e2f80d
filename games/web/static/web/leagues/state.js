import { addState } from "../state.js";

export const state = addState({
  myLeagues: null, // home's list
  decidedGames: [], // the ids of league games that wait, though their table has a result
  leagueId: null,
  leagueInvite: null, // the code from the link
  league: null,
  leagueFailure: null, // why the league can't be shown
  leagueDraft: null, // what is chosen or typed, and not yet sent
  gamesLeague: null, // the league, round and table of the game on screen
});
