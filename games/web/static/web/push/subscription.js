// This browser's push subscription. It belongs to one token, in one language.

import { request } from "../api/http.js";
import { addState, mention, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { language, t } from "../words/index.js";
import { complain } from "../words/problems.js";

export const state = addState({
  pushKey: null, // the server's; null until it is read, and so on a server with no push
  pushManager: null, // null in a browser with no push
  subscribing: false, // a push service can take seconds
});

export const isOn = () => Boolean(recall("push"));
export const isDenied = () => Notification.permission === "denied";

let askedForKey = false;

export async function readKey() {
  if (askedForKey) return;
  askedForKey = true;
  try {
    update({ pushKey: (await request("GET", "/push/key")).key });
  } catch (problem) {
    if (problem.status !== 404) setTimeout(() => (askedForKey = false), 30_000);
  }
}

async function register(subscription) {
  const [token, spoken] = [recall("account")?.token, language()];
  const { id } = await request("POST", "/push/subscriptions", { body: subscription.toJSON() });
  remember("push", { id, token, language: spoken, endpoint: subscription.endpoint });
  checked = `${token} ${spoken}`;
}

async function unsubscribe() {
  await (await state.pushManager.getSubscription())?.unsubscribe();
}

export async function turnOn() {
  // Asked first, while the tap still counts.
  if ((await Notification.requestPermission()) !== "granted")
    return isDenied() ? update({ notice: t("push_denied") }) : undefined;
  if (state.subscribing) return; // a second try would end the first one's subscription
  update({ subscribing: true });
  try {
    await unsubscribe(); // one that is left over may be for another key
    const options = { userVisibleOnly: true, applicationServerKey: state.pushKey };
    await register(await state.pushManager.subscribe(options));
    mention(t("push_is_on"));
  } catch (failure) {
    if (failure instanceof DOMException) update({ notice: t("push_failed") });
    else complain(failure);
  }
  update({ subscribing: false });
}

/** Either half ends the pushes, so it works with no signal too. */
export async function turnOff() {
  const { id, token } = recall("push") ?? {};
  if (id && token === recall("account")?.token)
    request("DELETE", `/push/subscriptions/${id}`).catch(() => {});
  await unsubscribe().catch(() => {});
  remember("push", null); // last, so that a page that closes now leaves it for the next to end
  update({});
}

let checked = null; // the token and language of the last check

/** Follows a change of account or language, and a browser that has ended or renewed its half. */
export async function keepInStep() {
  const [kept, token] = [recall("push"), recall("account")?.token];
  const now = `${token} ${language()}`;
  if (!kept || !state.pushManager || now === checked) return;
  checked = now;
  const subscription = await state.pushManager.getSubscription().catch(() => null);
  if (!isOn()) return;
  if (kept.token !== token || !subscription) return turnOff();
  if (kept.language !== language() || kept.endpoint !== subscription.endpoint)
    await register(subscription).catch(() => {}); // the next visit tries again
}
