import { addState } from "../state.js";

export const state = addState({
  leaderboard: null,
  ownAccount: null,
  profile: null,
  seeking: null, // the quick match under way
  slowSeeks: [],
});
