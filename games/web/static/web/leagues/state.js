import { addState } from "../state.js";

export const state = addState({
  myLeagues: null, // home's list
  leagueId: null,
  league: null,
  leagueFailure: null, // why the league can't be shown
  leagueDraft: null, // what is chosen or typed, and not yet sent
});
