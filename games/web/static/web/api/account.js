// The guest account. It is made with the first game, and its token stays in this browser.

import { recall, remember } from "../storage.js";
import { persist } from "./http.js";
import { send } from "./outbox.js";

async function signIn(name) {
  const account = recall("account");
  if (account && account.name !== name) {
    await send({ method: "PATCH", path: "/accounts/me", body: { name } });
    remember("account", { ...account, name });
  } else if (!account) {
    const { token } = await persist("POST", "/accounts", { body: { name } });
    remember("account", { token, name });
  }
}

/** Runs `task` signed in. If the token turns out to be dead, a new guest takes its place. */
export async function asGuest(name, task) {
  const attempt = () => signIn(name).then(task);
  return attempt().catch((problem) =>
    problem.status === 401 ? attempt() : Promise.reject(problem),
  );
}
