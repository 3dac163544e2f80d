// Reads the account's notifications as they come.

import { backOff, mayPass, pause, request } from "../api/http.js";
import { state } from "../state.js";
import { recall } from "../storage.js";

const WAIT_S = 25;
const ASK_EVERY_MS = 10_000;

let followed = { token: null, stop: new AbortController() };

/** Starts anew, and is true, if the account has changed. `hear` gets each page of entries. */
export function followTheAccount(hear) {
  const token = recall("account")?.token ?? null;
  if (token === followed.token) return false;
  followed.stop.abort();
  followed = { token, stop: new AbortController() };
  if (token) follow(hear, followed.stop.signal);
  return true;
}

async function follow(hear, signal) {
  let after = "now";
  for (let failures = 0; !signal.aborted;) {
    // A page holds one connection at most: a game's stream has it, and a hidden tab has none.
    const waits = !document.hidden && !state.gameId;
    const asking = untilThePageChanges(signal);
    try {
      const page = await read(after, waits && after !== "now", asking);
      if (signal.aborted) return;
      [after, failures] = [page.cursor, 0];
      if (page.results.length) hear(page.results);
      if (!waits && !asking.signal.aborted) await pause(ASK_EVERY_MS, asking.signal);
    } catch (problem) {
      if (asking.signal.aborted) continue;
      if (problem.code === "cursor_expired") after = "now";
      // A dead token, or a server with no notifications.
      else if (problem.status !== 429 && !mayPass(problem)) return;
      await backOff(++failures, problem.retryAfter);
    } finally {
      asking.abort();
    }
  }
}

function read(after, waits, asking) {
  const path = `/notifications?after=${after}`;
  if (!waits) return request("GET", path, { background: true });
  const late = setTimeout(() => asking.abort(), (WAIT_S + 10) * 1000);
  const options = { background: true, signal: asking.signal };
  return request("GET", `${path}&wait=${WAIT_S}`, options).finally(() => clearTimeout(late));
}

function untilThePageChanges(signal) {
  const asking = new AbortController();
  const end = () => asking.abort();
  const until = { signal: asking.signal };
  signal.addEventListener("abort", end, until);
  addEventListener("hashchange", end, until);
  document.addEventListener("visibilitychange", end, until);
  return asking;
}
