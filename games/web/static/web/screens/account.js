// The account: its devices and frontends, bringing one here, its blocks, its data, and leaving it.

import { leaveAccount, sentTables } from "../api/account.js";
import { submit } from "../api/changes.js";
import { readAll, request } from "../api/http.js";
import { button, tool } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { linkField, qrCode } from "../parts/invite.js";
import {
  askForLink,
  askForPassword,
  askToSignIn,
  enter,
  reopenWith,
  replacing,
} from "../parts/sign-in.js";
import { openSlots, slot } from "../plugins.js";
import { state, update } from "../state.js";
import { recall } from "../storage.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, list, t } from "../words/index.js";
import { complain } from "../words/problems.js";

async function readAccount() {
  if (!recall("account")) return;
  const reads = Promise.all([
    request("GET", "/accounts/me"),
    readAll("/blocks"),
    readAll("/tokens"),
  ]);
  await reads.then(([me, blocks, tokens]) => update({ me, blocks, tokens }), complain);
}

export const account = {
  open(signal) {
    Object.assign(state, { me: null, blocks: [], tokens: [] });
    readAccount();
    if (recall("account")) openSlots(["account"], signal);
  },
  title: () => t("account"),
  view() {
    const me = recall("account") && state.me;
    return html`<div class="page stack">
      <h1>${t("account")}</h1>
      ${me ? ownAccount(me) : html`<p class="note">${t(recall("account") ? "list_loading" : "no_account")}</p>`}
      <section class="card stack">
        <h2>${t("bring_account")}</h2>
        <p class="note">${t("bring_account_about")}</p>
        <div class="row even">
          ${button(t("sign_in"), askToSignIn)}${button(t("paste_link"), askForLink)}
        </div>
      </section>
      ${me ? html`<div class="row tools">${tool("sheet", t("download_data"), downloadData)}${tool("door", t("sign_out"), askToSignOut)}${tool("cross", t("delete_account"), askToDelete)}</div>` : nothing}
    </div>`;
  },
};

const devices = () => state.tokens.filter(({ scopes }) => !scopes);
const isOnlyKey = (me) => !me.username && devices().length === 1;

const ownAccount = (me) =>
  html`<section class="card stack">
      <h2>${t("move_account")}</h2>
      <p class="note">
        ${t(me.username ? "account_named" : "account_guest", me)}
        ${isOnlyKey(me) ? t("only_key") : nothing}
      </p>
      ${button(t("show_link"), showLink, { kind: "gold" })}
      ${button(t(me.username ? "change_password" : "set_password"), () => askForPassword(me, readAccount))}
    </section>
    <section class="card stack">
      <h2>${t("devices")}</h2>
      ${tokenList(devices())}
    </section>
    <section class="card stack">
      <h2>${t("frontends")}</h2>
      ${tokenList(state.tokens.filter(({ scopes }) => scopes))}
      <a class="button" href="#/device">${t("connect_device")}</a>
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

const tokenList = (tokens) =>
  tokens.length
    ? html`<ul class="stack">
        ${tokens.map(tokenRow)}
      </ul>`
    : html`<p class="note">${t("no_frontends")}</p>`;

// A last use is a date in UTC, with no time.
const day = (date) =>
  new Date(date).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });

function tokenRow({ id, current, client, label, scopes, created_at, last_used_on }) {
  const name = current ? t("this_device") : client || label || t("another_device");
  const remove = async () =>
    (await request("DELETE", `/tokens/${id}`).catch(complain)) && readAccount().then(() => true);
  const askToRemove = () =>
    confirmThat(
      t("remove_token_named", { name }),
      t("remove_token_means"),
      remove,
      t("remove_token"),
    );
  return html`<li class="row spread token">
    <div>
      <bdi>${name}</bdi>
      ${scopes ? html`<p class="note">${list(scopes.map((scope) => t(`scope_short_${scope}`) ?? scope))}</p>` : nothing}
      <p class="note">
        ${t("token_added", { day: day(created_at) })}
        ${last_used_on ? t("token_used", { day: day(last_used_on) }) : nothing}
      </p>
    </div>
    ${current ? nothing : button(t("remove_token"), askToRemove, { kind: "tool", label: t("remove_token_named", { name }) })}
  </li>`;
}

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

async function downloadData() {
  const data = await request("GET", "/accounts/me/export").catch(complain);
  if (!data) return;
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  const link = { href: URL.createObjectURL(file), download: "spyn-account.json" };
  Object.assign(document.createElement("a"), link).click();
}

const leaveBy = (path, notice, tables) => async () => {
  if (!(await request("DELETE", path).catch(complain))) return false;
  await leaveAccount(tables);
  return reopenWith(t(notice), "#/");
};

function askToSignOut() {
  const { me, tokens } = state;
  const kept = me.username ? t("replaces_named", me) : t("sign_out_guest");
  const signOut = leaveBy(
    `/tokens/${tokens.find(({ current }) => current).id}`,
    "signed_out",
    sentTables(),
  );
  confirmThat(t("sign_out"), isOnlyKey(me) ? t("replaces_guest") : kept, signOut);
}

const askToDelete = () =>
  confirmThat(
    t("delete_account"),
    t("delete_means"),
    leaveBy("/accounts/me", "deleted"),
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
