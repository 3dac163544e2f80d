// This browser's account. A guest is made with the first game, and its token stays here.

import { recall, remember } from "../storage.js";
import { allTables, forgetTable, isNeeded } from "../table/store.js";
import { persist, request } from "./http.js";

export async function makeGuest(name, ask = persist) {
  const { token } = await ask("POST", "/accounts", { body: { name } });
  if (!recall("account")) remember("account", { token, name }); // another tab may have been first
}

async function ensureAccount(name) {
  const account = recall("account");
  if (!account) return makeGuest(name);
  if (account.name === name) return;
  await persist("PATCH", "/accounts/me", { body: { name } });
  remember("account", { ...account, name });
}

/** Runs `task` signed in. If the token turns out to be dead, a new guest takes its place. */
export async function asGuest(name, task) {
  const attempt = () => ensureAccount(name).then(task);
  return attempt().catch((problem) =>
    problem.code === "invalid_token" ? attempt() : Promise.reject(problem),
  );
}

/** Drops all that belonged to the account here, so that none of it is sent as another's. */
export function forgetAccount(tables = allTables()) {
  tables.forEach(forgetTable);
  for (const name of ["account", "name", "outbox", "drafts", "leagueDrafts", "table"])
    remember(name, null);
}

/** `proof` is `{link}` or `{username, password}`. Secrets never go through the stored outbox. */
export async function signIn(proof) {
  const { token, account } = await request("POST", "/tokens", { body: proof, anonymous: true });
  // What was scored on this phone and never sent exists nowhere else, so it stays.
  forgetAccount(allTables().filter((table) => !isNeeded(table)));
  remember("account", { token, name: account.name });
  remember("name", account.name);
  return account;
}
