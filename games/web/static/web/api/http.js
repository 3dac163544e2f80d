// One request, and trying it again.

import { update } from "../state.js";
import { recall, remember } from "../storage.js";
import { language } from "../words/index.js";

export const API = "/api/v1";
const ANSWER_WITHIN_MS = 15_000;
const LONGEST_WAIT_S = 30;
const TRIES_AFTER_A_FAULT = 3;

/** A problem document. Its `status` is 0 when no answer came. */
export class Problem extends Error {
  /** @param {{ detail?: string, status?: number, code?: string }} [document] */
  constructor({ detail = "", ...members } = {}, retryAfter = 0) {
    super(detail);
    Object.assign(this, { status: 0, code: "unanswered", errors: {}, ...members, retryAfter });
  }
}

let clockError = 0;
export const serverTime = () => Date.now() + clockError;

/**
 * `signal` takes the place of the usual timeout. A `background` request leaves a dead token for
 * another to find, since the player may be ending it on purpose.
 * @param {{ body?: object, key?: string, anonymous?: boolean, keepalive?: boolean, base?: string,
 *   signal?: AbortSignal, background?: boolean }} [options]
 */
export async function request(method, path, options = {}) {
  const { body, key, anonymous, keepalive, background, base = API } = options;
  const token = !anonymous && recall("account")?.token;
  const headers = { "Accept-Language": language() };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = body instanceof Blob ? body.type : "application/json";
  if (key) headers["Idempotency-Key"] = key;

  let response, answer;
  try {
    const signal = options.signal ?? AbortSignal.timeout(ANSWER_WITHIN_MS);
    response = await fetch(base + path, {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal,
      keepalive,
      cache: "no-cache",
    });
    // A 204 and a proxy's error page are no JSON, and only their status counts.
    const mustBeJson = response.ok && response.status !== 204;
    answer = await (mustBeJson ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Problem();
  }
  // The header counts whole seconds, so only a clock that is plainly wrong is corrected.
  const error = Date.parse(response.headers.get("Date")) - Date.now();
  clockError = Math.abs(error) > 3000 ? error : 0;

  if (response.ok) return answer;
  if (answer.code === "invalid_token" && !background && recall("account")?.token === token) {
    remember("signedOut", {}); // `account.js` finds out why
    remember("account", null);
    update({});
  }
  throw new Problem(
    { ...answer, status: response.status },
    Number(response.headers.get("Retry-After")) || 0,
  );
}

/** The path of a page's `next` link. Only the path, since a proxy may have hidden the real host. */
export const nextPath = ({ next }) => next?.slice(next.indexOf(API) + API.length);

export async function readAll(path) {
  const page = await request("GET", path);
  return page.next ? [...page.results, ...(await readAll(nextPath(page)))] : page.results;
}

/** Repeats a request until it has an answer that waiting would not change. */
export async function persist(method, path, options) {
  for (let tries = 1; ; tries++) {
    try {
      const answer = await request(method, path, options);
      update({ retrying: false });
      return answer;
    } catch (problem) {
      const retrying = mayPass(problem, tries);
      update({ retrying });
      if (!retrying) throw problem;
      await backOff(tries, problem.retryAfter);
    }
  }
}

export function mayPass({ status, retryAfter }, tries = 0) {
  if (status === 429) return retryAfter <= LONGEST_WAIT_S;
  return status === 500 ? tries < TRIES_AFTER_A_FAULT : status === 0 || status > 500;
}

/** Longer after each failure, at random so that clients don't all come back at once. */
export function backOff(failures, retryAfter = 0) {
  if (retryAfter) return new Promise((wake) => setTimeout(wake, retryAfter * 1000));
  return pause(Math.min(500 * 2 ** failures, 15_000) * (0.5 + Math.random() / 2));
}

/** Ends early when the network or the player comes back, when there is news, or when `signal` aborts. */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const until = { signal: listening.signal };
    const wake = () => resolve(listening.abort());
    addEventListener("online", wake, until);
    addEventListener("news", wake, until);
    document.addEventListener("visibilitychange", () => document.hidden || wake(), until);
    signal?.addEventListener("abort", wake, until);
    setTimeout(wake, ms);
  });
}
