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
  constructor({ status = 0, code = "unanswered", detail = "", errors = {} } = {}, retryAfter = 0) {
    super(detail);
    Object.assign(this, { status, code, errors, retryAfter });
  }
}

let clockError = 0;
export const serverTime = () => Date.now() + clockError;

export async function request(method, path, { body, key } = {}) {
  const token = recall("account")?.token;
  const headers = { "Accept-Language": language() };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;

  let response, answer;
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    response = await fetch(API + path, {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
      cache: "no-cache",
    });
    // A proxy's error page is no JSON, and only its status counts.
    answer = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Problem();
  }
  // The header counts whole seconds, so only a clock that is plainly wrong is corrected.
  const error = Date.parse(response.headers.get("Date")) - Date.now();
  clockError = Math.abs(error) > 3000 ? error : 0;

  if (response.ok) return answer;
  if (response.status === 401 && recall("account")?.token === token) remember("account", null);
  throw new Problem(
    { ...answer, status: response.status },
    Number(response.headers.get("Retry-After")) || 0,
  );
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
  const ms = Math.min(500 * 2 ** failures, 15_000) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const wake = () => {
      removeEventListener("online", wake);
      resolve();
    };
    addEventListener("online", wake);
    setTimeout(wake, ms);
  });
}
