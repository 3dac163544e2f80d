// Everything that the page shows. Screens read it; any change to it redraws them.

export const state = {
  busy: 0, // changes of this tab that have no answer yet
  waiting: [], // the outbox
  retrying: false,
  sending: false, // the entries of table games
  stalled: false, // they aren't getting through
  refusals: {}, // why the server won't take a table's next entry, by the table's id
  notice: null,
  invalid: [], // the fields that the last refusal named
  dialog: null,
  me: null, // the account, on its own screen
  blocks: [],
  tokens: [],
  offerPassword: null, // the token of a guest who has something to lose
  consent: null, // what a frontend or a device asks for
  history: null,
  myGames: null, // home's three lists
  recentGames: null,
  openGames: null,
  ...beforeOpening(null),
};

/**
 * Adds a feature's own fields, and returns the same `state` with them in its type.
 * @template {object} Fields
 * @param {Fields} fields
 */
export const addState = (fields) => Object.assign(state, fields);

export function beforeOpening(gameId, invite = null) {
  return {
    gameId,
    invite, // the join code from the link
    game: null,
    failure: null, // why the game can't be shown
    watching: null, // whether the server answers; null until it has been asked
    events: [], // the latest, oldest first
    told: Infinity, // the last `seq` that was announced
    table: null, // a table game as this phone keeps it, with its `copy`, `turns` and `steps`
    review: null,
    rematch: null, // the game that follows this one
  };
}

const listeners = [];
export const onUpdate = (listener) => listeners.push(listener);

export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** Good news goes away by itself. A refusal stays until it is dismissed or the player acts again. */
export function mention(notice) {
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: null }), 6000);
}

/** Answers and stream frames arrive in any order, so an older game never replaces a newer one. */
export function acceptGame(game) {
  if (game.id !== state.gameId || game.version < state.game?.version) return;
  showGame(game);
}

export function showGame(game) {
  update({
    game,
    review: game.turn ? null : state.review, // an undo can reopen a finished game
    told: Math.min(state.told, game.version),
  });
}

export const EVENTS_KEPT = 200;

export function acceptEvents(events) {
  const bySeq = new Map([...state.events, ...events].map((event) => [event.seq, event]));
  state.events = [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-EVENTS_KEPT);
}

/** The events that led to the game on screen, less those that an undo withdrew. */
export function standingEvents() {
  const events = state.events.filter((event) => event.seq <= state.game.version);
  const withdrawn = new Set(events.flatMap((event) => event.undoes ?? []));
  return events.filter((event) => !withdrawn.has(event.seq));
}

export const lastEvent = (type) => standingEvents().findLast((event) => event.type === type);

/** The changes to `path` of the game on screen that are still in the outbox. */
export const waitingFor = (path) =>
  state.waiting.filter((change) => change.path === `/games/${state.gameId}${path}`);
