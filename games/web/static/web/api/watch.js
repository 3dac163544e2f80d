// Keeps the game on screen current: read it, follow its stream, and start over when that breaks.

import { acceptEvents, acceptGame, EVENTS_KEPT, state, update } from "../state.js";
import { recall } from "../storage.js";
import { hear } from "../table/hear.js";
import { complain } from "../words/problems.js";
import { API, backOff, mayPass, pause, request } from "./http.js";

// A connection can die without a word, and EventSource hides the server's keep-alives.
const LONGEST_SILENCE_MS = 60_000;
// A browser has six connections to a host, so a hidden tab asks now and then, and holds none.
const HIDDEN_POLL_MS = 10_000;
const OF_THE_DICE = ["turn_started", "rolled", "bonus_rolled", "stood", "damaged", "timed_out"];

const emoteListeners = [];
export const onEmote = (listener) => emoteListeners.push(listener);

function fetchGame(id) {
  const read = () => request("GET", `/games/${id}`);
  return read().catch((problem) => {
    if (problem.code !== "invalid_token") throw problem;
    complain(problem);
    return read(); // the dead token is gone by now, and anyone may watch
  });
}

/** A table game goes by way of the phone's own copy, which may have entries that it lacks. */
export async function accept(game) {
  if (game.dice !== "table") return acceptGame(game);
  await hear(game, game.id === state.gameId ? state.events : []);
}

export async function readGame(id) {
  const game = await fetchGame(id);
  await accept(game);
  return game;
}

export async function watch(id, signal) {
  let after = 0; // every event up to this one has been heard
  for (let failures = 0; !signal.aborted;) {
    try {
      const game = await fetchGame(id);
      const events = await missedEvents(game, after);
      if (signal.aborted) return;
      after = Math.max(after, game.version);
      acceptEvents(events);
      await accept(game);
      if (signal.aborted) return;
      update({ watching: true });
      if (game.status === "cancelled") return; // nothing more will happen here
      // A game with a rematch has no stream, though it can be reopened if that is cancelled.
      if (document.hidden || game.rematch) {
        await pause(HIDDEN_POLL_MS, signal);
        continue;
      }
      const broke = await follow(id, after, signal, (event) => {
        [after, failures] = [event.seq, 0];
        acceptEvents([event]);
      });
      if (broke) await backOff(failures++);
    } catch (problem) {
      if (signal.aborted) return;
      if (!mayPass(problem)) return update({ failure: problem });
      update({ watching: false });
      await backOff(failures++, problem.retryAfter);
    }
  }
}

/** Starting a little way back gives the story of the last few turns. */
async function missedEvents({ id, version }, heard) {
  const after = Math.max(heard, version - EVENTS_KEPT);
  if (after >= version) return [];
  return (await request("GET", `/games/${id}/events?after=${after}&limit=${EVENTS_KEPT}`)).results;
}

/** Resolves to true if the stream broke, and to false if it was only time to give it up. */
function follow(id, after, signal, onEvent) {
  return new Promise((resolve) => {
    const stream = new EventSource(
      `${API}/games/${id}/stream?after=${after}&game=true&emotes=true`,
    );
    const listening = new AbortController();
    const until = { signal: listening.signal };
    let silence;
    const stop = (broke) => {
      stream.close();
      listening.abort();
      clearTimeout(silence);
      resolve(broke);
    };
    const heard = () => {
      clearTimeout(silence);
      silence = setTimeout(stop, LONGEST_SILENCE_MS, false);
    };
    heard();
    stream.onmessage = ({ data }) => onEvent(JSON.parse(data));
    stream.addEventListener("game", ({ data }) => {
      heard();
      acceptFrame(JSON.parse(data)).catch(() => stop(true));
    });
    stream.addEventListener("emote", ({ data }) => {
      for (const hear of emoteListeners) hear(JSON.parse(data));
    });
    stream.onerror = () => stop(true);
    signal.addEventListener("abort", () => stop(false), until);
    addEventListener("offline", () => stop(false), until);
    document.addEventListener("visibilitychange", () => stop(false), until);
  });
}

/** A frame is the game as a stranger sees it, so it serves only for what the dice changed. */
async function acceptFrame(frame) {
  const known = state.game;
  if (frame.version <= known.version) return update({}); // its events are still news
  if (!recall("account")) return accept(frame);
  const news = state.events.filter(({ seq }) => seq > known.version);
  // At a table any move changes what may be undone.
  const onlyDiceMoved =
    frame.dice === "server" && news.every(({ type }) => OF_THE_DICE.includes(type));
  if (!onlyDiceMoved) return readGame(frame.id);
  const players = frame.players.map((player) => {
    const { mine, account, ref, blocked } = known.players[player.seat];
    return { ...player, mine, account, ref, blocked };
  });
  acceptGame({ ...known, version: frame.version, turn: frame.turn, players });
}
