// This browser's account. A guest is made with the first game, and its token stays here.

import { update } from "../state.js";
import { recall, remember } from "../storage.js";
import { allTables, forgetTable, isNeeded } from "../table/store.js";
import { API, mayPass, Problem, persist, request } from "./http.js";

// The server keeps a copy of the token in a cookie, which outlives the browser's clearing of storage.
const cookie = async (method, ask = request) =>
  API.startsWith("/") ? ask(method, "/device-token", { base: "" }) : {};

/** Renews the cookie. If that fails, the next visit does it. */
export const keepToken = () => cookie("PUT").catch(() => {});

/** Takes the token back from the cookie, or learns from it why the token has stopped. */
export async function recoverAccount(ask = request) {
  const { token, account, ended } = await cookie("POST", ask);
  if (recall("account")) return false; // another tab has been first
  if (ended === "deleted") forgetAccount(sentTables());
  if (ended) remember("signedOut", { why: ended });
  if (token) adopt(token, account.name);
  if (token || ended) update({});
  return Boolean(token);
}

let askedWhy = false;

export function askWhyIfSignedOut() {
  const unexplained = Boolean(recall("signedOut")) && !recall("signedOut").why;
  if (unexplained && !askedWhy) recoverAccount().catch(() => {});
  askedWhy = unexplained;
}

function adopt(token, name) {
  remember("account", { token, name });
  remember("signedOut", null);
  if (!recall("name")) remember("name", name);
  return keepToken();
}

/** A player who was signed out must first choose to start anew, or their games would just vanish. */
export async function makeGuest(name, ask = persist) {
  // With no answer, a new guest could bury the account in the cookie. A refusal means no cookie.
  await recoverAccount(ask).catch((problem) => mayPass(problem) && Promise.reject(problem));
  if (recall("account")) return;
  if (recall("signedOut")) throw new Problem({ status: 401, code: "signed_out" });
  const { token } = await ask("POST", "/accounts", { body: { name } });
  if (recall("account")) return; // another tab has been first
  remember("account", { token, name });
  keepToken();
}

async function ensureAccount(name) {
  const account = recall("account");
  if (!account) return makeGuest(name);
  if (account.name === name) return;
  await persist("PATCH", "/accounts/me", { body: { name } });
  remember("account", { ...account, name });
}

/** Runs `task` signed in, as a new guest if this browser has never had an account. */
export const asGuest = (name, task) => ensureAccount(name).then(task);

/** For a token that the player has just ended on purpose. */
export async function leaveAccount(tables) {
  forgetAccount(tables);
  await cookie("POST").catch(() => {}); // which deletes the cookie of a dead token
}

/** What was scored on this phone and never sent exists nowhere else, so only a deletion here drops it. */
export const sentTables = () => allTables().filter((table) => !isNeeded(table));

const OF_THE_ACCOUNT = [
  "account",
  "name",
  "offeredPassword",
  "outbox",
  "drafts",
  "leagueDrafts",
  "leagueRematches",
  "table",
];

/** Drops all that belonged to the account here, so that none of it is sent as another's. */
export function forgetAccount(tables = allTables()) {
  tables.forEach(forgetTable);
  for (const name of OF_THE_ACCOUNT) remember(name, null);
}

/** `proof` is `{link}` or `{username, password}`. Secrets never go through the stored outbox. */
export async function signIn(proof) {
  const { token, account } = await request("POST", "/tokens", { body: proof, anonymous: true });
  forgetAccount(sentTables());
  await adopt(token, account.name);
  return account;
}
