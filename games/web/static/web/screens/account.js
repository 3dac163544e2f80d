// The account: taking it to another device, bringing one here, its blocks, and deleting it.

import { forgetAccount, signIn } from "../api/account.js";
import { submit } from "../api/changes.js";
import { readAll, request } from "../api/http.js";
import { button, field, tool } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { linkField, qrCode } from "../parts/invite.js";
import { openSlots, slot } from "../plugins.js";
import { mention, state, update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { complain } from "../words/problems.js";

async function readAccount() {
  if (!recall("account")) return;
  const reads = Promise.all([request("GET", "/accounts/me"), readAll("/blocks")]);
  await reads.then(([me, blocks]) => update({ me, blocks }), complain);
}

/** Goes home, and says why once there. */
function leaveWith(notice) {
  addEventListener("hashchange", () => mention(notice), { once: true });
  location.replace("#/");
  return true;
}

export const account = {
  open(signal) {
    Object.assign(state, { me: null, blocks: [] });
    readAccount();
    if (recall("account")) openSlots(["account"], signal);
  },
  title: () => t("account"),
  view: () =>
    html`<div class="page stack">
      <h1>${t("account")}</h1>
      ${state.me ? ownAccount(state.me) : html`<p class="note">${t(recall("account") ? "list_loading" : "no_account")}</p>`}
      <section class="card stack">
        <h2>${t("bring_account")}</h2>
        <p class="note">${t("bring_account_about")}</p>
        ${button(t("sign_in"), askToSignIn)}
      </section>
      ${state.me ? html`<div class="row tools">${tool("cross", t("delete_account"), askToDelete)}</div>` : nothing}
    </div>`,
};

const ownAccount = (me) =>
  html`<section class="card stack">
      <h2>${t("move_account")}</h2>
      <p class="note">${t(me.username ? "account_named" : "account_guest", me)}</p>
      ${button(t("show_link"), showLink, { kind: "gold" })}
      ${button(t(me.username ? "change_password" : "set_password"), () => askForPassword(me))}
    </section>
    ${slot("account")}
    <section class="card stack">
      <h2>${t("blocks")}</h2>
      ${
        state.blocks.length
          ? html`<ul class="stack">
              ${state.blocks.map(blockRow)}
            </ul>`
          : html`<p class="note">${t("no_blocks")}</p>`
      }
    </section>`;

const blockRow = (block) =>
  html`<li class="row spread">
    <bdi>${block.name}</bdi>
    ${button(t("unblock"), () => submit("DELETE", `/blocks/${block.id}`).then(readAccount), { kind: "tool", label: t("unblock_named", block) })}
  </li>`;

async function showLink() {
  const made = await request("POST", "/tokens/links", { body: {} }).catch(complain);
  if (!made) return;
  // After the #, the secret reaches no server's log.
  const link = new URL(`#/link/${made.link}`, location.href).href;
  ask(
    t("move_account"),
    html`<p>${t("link_means")}</p>
      ${qrCode(link)}${linkField(t("account_link"), link)}`,
  );
}

function askForPassword(me) {
  const content = html`${field(t("field_username"), "username", { value: me.username ?? "", autocomplete: "username" })}
    ${me.username ? field(t("field_current_password"), "current_password", { type: "password", autocomplete: "current-password" }) : nothing}
    ${field(t("new_password"), "password", { type: "password", autocomplete: "new-password" })}
    <p class="note">${t("password_about")}</p>`;
  ask(t(me.username ? "change_password" : "set_password"), content, t("save"), async (body) => {
    const saved = await request("PATCH", "/accounts/me", { body }).catch(complain);
    if (saved) update({ me: saved });
    if (saved) mention(t("password_saved"));
    return saved;
  });
}

const enter = (proof) => signIn(proof).then((me) => leaveWith(t("signed_in", me)), complain);

function replacing() {
  const here = recall("account");
  if (!here) return nothing;
  return html`<p class="banner warning">
    ${t("replaces", here)}
    ${state.me?.username ? t("replaces_named", state.me) : t("replaces_guest")}
  </p>`;
}

function askToSignIn() {
  const content = html`${replacing()}
  ${field(t("field_username"), "username", { autocomplete: "username" })}
  ${field(t("field_password"), "password", { type: "password", autocomplete: "current-password" })}`;
  ask(t("sign_in"), content, t(recall("account") ? "replace_account" : "sign_in"), enter);
}

const askToDelete = () =>
  confirmThat(
    t("delete_account"),
    t("delete_means"),
    async () => {
      if (!(await request("DELETE", "/accounts/me").catch(complain))) return false;
      forgetAccount();
      return leaveWith(t("deleted"));
    },
    t("delete_for_good"),
  );

/** Where the QR code of another device leads. Opening a link never signs in by itself. */
export const accountLink = {
  open() {
    state.me = null;
    readAccount();
  },
  title: () => t("bring_account"),
  view: (link) =>
    html`<div class="page felt stack">
      <h1>${t("bring_account")}</h1>
      <p>${t("link_arrived")}</p>
      ${replacing()}
      ${button(t(recall("account") ? "replace_account" : "use_account"), () => enter({ link }), { kind: "gold big" })}
      <a class="button" href="#/">${t("not_now")}</a>
    </div>`,
};
