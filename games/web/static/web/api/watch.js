// Keeps the game on screen current: read it, follow its stream, and start over when that breaks.

import { acceptEvents, acceptGame, EVENTS_KEPT, state, update } from "../state.js";
import { recall } from "../storage.js";
import { explain } from "../words/index.js";
import { API, backOff, mayPass, request } from "./http.js";

// A connection can die without a word, and EventSource hides the server's keep-alives.
const LONGEST_SILENCE_MS = 60_000;

export async function readGame(id) {
  const read = () => request("GET", `/games/${id}`);
  const game = await read().catch((problem) => {
    if (problem.status !== 401) throw problem;
    update({ notice: explain(problem) });
    return read(); // the dead token is gone by now, and anyone may watch
  });
  acceptGame(game);
  return game;
}

export async function watch(id, signal) {
  let after = 0;
  for (let failures = 0; !signal.aborted;) {
    try {
      const game = await readGame(id);
      if (signal.aborted) return;
      update({ watching: true });
      // Starting a little way back gives the story of the last few turns.
      after = Math.max(after, game.version - EVENTS_KEPT);
      const broke = await follow(id, after, signal, (event) => {
        [after, failures] = [event.seq, 0];
        acceptEvents([event]);
      });
      if (!broke) continue;
      if (game.rematch || game.status === "cancelled") return; // nothing more will happen here
      await backOff(failures++);
    } catch (problem) {
      if (signal.aborted) return;
      if (!mayPass(problem)) return update({ failure: problem });
      update({ watching: false });
      await backOff(failures++, problem.retryAfter);
    }
  }
}

/** Resolves to true if the stream broke, and to false if it was only time for a fresh one. */
function follow(id, after, signal, onEvent) {
  return new Promise((resolve) => {
    const stream = new EventSource(`${API}/games/${id}/stream?after=${after}&game=true`);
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
    stream.onerror = () => stop(true);
    signal.addEventListener("abort", () => stop(false), until);
    addEventListener("offline", () => stop(false), until);
    document.addEventListener("visibilitychange", () => document.hidden || stop(false), until);
  });
}

/** A frame is the game as a stranger sees it: without our `actions`, `host`, `code` and `mine`. */
async function acceptFrame(frame) {
  const known = state.game;
  if (frame.version <= known.version) return update({}); // its events are still news
  if (!recall("account")) return acceptGame(frame);
  if (!onlyDiceMoved(known, frame)) return readGame(frame.id);
  const players = frame.players.map((player) => ({
    ...player,
    mine: known.players[player.seat].mine,
  }));
  acceptGame({ ...frame, players, actions: known.actions, host: known.host, code: known.code });
}

function onlyDiceMoved(known, frame) {
  const online = frame.dice === "server" && known.turn && frame.turn;
  return (
    online && frame.players.every((player) => player.alive === known.players[player.seat].alive)
  );
}
