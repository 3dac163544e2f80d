// How a feature joins the client. The page loads every `*/plugin.js` and every stylesheet, so a
// feature is one folder, and deleting that folder leaves the rest working.

export const routes = [];

/**
 * A screen for the addresses that match `pattern`, whose groups become `parts`.
 * `open(signal, ...parts)` loads its data, and `signal` aborts when the player leaves.
 * `view(...parts)` draws it, and `title(...parts)` names the tab.
 */
export const addRoute = (pattern, { open = null, view, title }) =>
  routes.push({ pattern, open, view, title });

const slots = {
  page: [], // on every screen
  title: [], // draws nothing: gives words to put first in the tab's title
  newsWords: [], // draws nothing: gets a notification, and may give its words, or "" to hide it
  calls: [], // on home, above all else: what waits for the player's answer
  online: [], // on home, first in "Play online"
  home: [], // on home, under the ways to play
  links: [], // on home, in the row of small links
  game: [], // above any game; gets the game
  lobby: [], // first in an online lobby; gets the game
  invited: [], // in a lobby, for someone with no seat: gets the game, and may give a way to join
  under: [], // under a lobby's players, a turn or a result; gets the game
  result: [], // under the winner; gets the game
  player: [], // beside a name in a game; gets the player and the game
  settled: [], // draws nothing: gets a game in play, and is true if home should leave it out
  account: [], // on the account's screen
};

/**
 * Draws `view` in a slot of the client's own screens. `open(signal)` loads its data: on home it
 * runs at each refresh of the lists, and elsewhere when the screen opens.
 */
export const addTo = (name, view, open) => slots[name].push({ view, open });

export const slot = (name, ...values) => slots[name].map(({ view }) => view(...values));

export function openSlots(names, signal) {
  for (const { open } of names.flatMap((name) => slots[name])) open?.(signal);
}

export const codeFinders = [];

/** `find(code)` opens what a code from home's box belongs to, or rejects if it knows no such code. */
export const addCodeFinder = (find) => codeFinders.push(find);
