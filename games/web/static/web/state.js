// Everything that the page shows. Screens read it; any change to it redraws them.

const emptyDraft = () => ({
  keep: [],
  faces: [],
  throwing: false,
  total: null,
  hits: 0,
  target: null,
  hint: null,
});

export const state = {
  busy: 0, // changes that have no answer yet
  retrying: false,
  notice: null,
  myGames: [],
  openGames: [],
  ...beforeOpening(null),
};

export function beforeOpening(gameId, invite = null) {
  return {
    gameId,
    invite, // the join code from the link
    game: null,
    failure: null, // why the game can't be shown
    watching: true,
    events: [], // the latest, oldest first
    told: Infinity, // the last `seq` that was announced
    draft: emptyDraft(), // the move being put together
    lives: {}, // typed in a table's lobby, by player id
    review: null,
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

export const draft = (changes) => update({ draft: { ...state.draft, ...changes } });

/** Answers and stream frames arrive in any order, so an older game never replaces a newer one. */
export function acceptGame(game) {
  const known = state.game;
  if (game.id !== state.gameId || game.version < known?.version) return;
  const moved = position(game) !== position(known);
  update({
    game,
    draft: moved ? emptyDraft() : state.draft,
    review: game.turn ? null : state.review, // an undo can reopen a finished game
    told: Math.min(state.told, game.version),
  });
}

export function position(game) {
  const { number, phase, faces, kept, targets } = game?.turn ?? {};
  return JSON.stringify([game?.id, number, phase, faces, kept, targets]);
}

export const EVENTS_KEPT = 80;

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

export const isOnlyMe = (game, player) =>
  player.mine && game.players.every((other) => other === player || !other.mine);

/** The host of a table game keeps score for every seat. */
export const actsFor = (game, player) => player.mine || (game.host && game.dice === "table");
