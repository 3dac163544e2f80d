// Signing in and choosing a password, and the banners that lead there from any screen.

import { forgetAccount, keepToken, sentTables, signIn } from "../api/account.js";
import { request } from "../api/http.js";
import { mention, state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { sendAgain } from "../table/send.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";
import { button, field } from "./controls.js";
import { ask } from "./dialogs.js";

/** Opens the screen afresh, since all on it was another account's, and says why. */
export function reopenWith(notice, address = location.hash) {
  history.replaceState(null, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
  sendAgain();
  mention(notice);
  return true;
}

/** The account's own screens lead home. Any other, such as a consent, goes on where it was. */
const afterSignIn = () => (/^#\/(account|link\/)/.test(location.hash) ? "#/" : location.hash);

export const enter = (proof) =>
  signIn(proof).then((me) => reopenWith(t("signed_in", me), afterSignIn()), complain);

export function replacing() {
  const here = recall("account");
  if (!here) return nothing;
  return html`<p class="banner warning">
    ${t("replaces", here)}
    ${state.me?.username ? t("replaces_named", state.me) : t("replaces_guest")}
  </p>`;
}

const askForProof = (title, fields) =>
  ask(
    title,
    html`${replacing()}${fields}`,
    t(recall("account") ? "replace_account" : "sign_in"),
    enter,
  );

export const askToSignIn = () =>
  askForProof(
    t("sign_in"),
    html`${field(t("field_username"), "username", { autocomplete: "username" })}
    ${field(t("field_password"), "password", { type: "password", autocomplete: "current-password" })}
    ${button(t("no_password"), askForLink, { kind: "tool" })}`,
  );

export const askForLink = () =>
  askForProof(
    t("paste_link"),
    html`<p class="note">${t("paste_link_about")}</p>
      ${field(t("field_link"), "link")}`,
  );

export function askForPassword(me, then = () => {}) {
  const content = html`${field(t("field_username"), "username", { value: me.username ?? "", autocomplete: "username" })}
    ${me.username ? field(t("field_current_password"), "current_password", { type: "password", autocomplete: "current-password" }) : nothing}
    ${field(t("new_password"), "password", { type: "password", autocomplete: "new-password" })}
    <p class="note">${t("password_about")} ${me.username ? t("password_signs_out") : nothing}</p>`;
  ask(t(me.username ? "change_password" : "set_password"), content, t("save"), async (body) => {
    const saved = await request("PATCH", "/accounts/me", { body }).catch(complain);
    if (!saved) return false;
    keepToken();
    stopOffering();
    update({ me: saved });
    mention(t(me.username ? "password_changed" : "password_saved"));
    then();
    return true;
  });
}

let guarded = null; // the token that `guardAccount` last ran for

/** A feature calls this when the player has something to lose, such as a league or a rating. */
export async function guardAccount() {
  const token = recall("account")?.token;
  if (!token || token === guarded || recall("offeredPassword")) return;
  guarded = token;
  navigator.storage?.persist?.().catch(() => {});
  const me = await request("GET", "/accounts/me").catch(() => null);
  if (me) update({ offerPassword: me.username ? null : token });
}

function stopOffering() {
  remember("offeredPassword", true);
  update({ offerPassword: null });
}

function startAnew() {
  forgetAccount(sentTables());
  remember("signedOut", null);
  reopenWith(null);
}

export function accountBanner() {
  const [account, signedOut] = [recall("account"), recall("signedOut")];
  if (signedOut && !account)
    return banner(t(`signed_out_${signedOut.why ?? "removed"}`), [
      signedOut.why === "deleted" ? nothing : button(t("sign_in"), askToSignIn, { kind: "gold" }),
      button(t("start_anew"), startAnew),
    ]);
  if (!account || state.offerPassword !== account.token || state.game?.turn) return nothing;
  return banner(t("offer_password"), [
    button(t("choose_password"), () => askForPassword({}), { kind: "gold" }),
    button(t("not_now"), stopOffering),
  ]);
}

const banner = (words, buttons) =>
  html`<div class="page card stack account-banner">
    <p role="status">${words}</p>
    <div class="row even">${buttons}</div>
  </div>`;
