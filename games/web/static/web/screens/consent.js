// Letting a third party's frontend, or a device with a code, use the account. See docs/sign-in.md.

import { asGuest } from "../api/account.js";
import { request } from "../api/http.js";
import { button, field, icon, submitted } from "../parts/controls.js";
import { myName, nameField } from "../parts/name.js";
import { askToSignIn, reopenWith } from "../parts/sign-in.js";
import { state, update } from "../state.js";
import { recall } from "../storage.js";
import { html } from "../vendor/lit-html.js";
import { explain, t } from "../words/index.js";
import { complain } from "../words/problems.js";

const PARAMETERS = [
  "response_type",
  "client_id",
  "redirect_uri",
  "scope",
  "state",
  "code_challenge",
  "code_challenge_method",
];
const SCOPES = ["read", "play", "friends", "leagues"];

const deny = (body) =>
  request("POST", "/oauth/consents", { body: { ...body, approve: false }, anonymous: true });

async function approve(body) {
  const send = () => request("POST", "/oauth/consents", { body });
  return (recall("account") ? send() : asGuest(myName(), send)).catch(complain);
}

/** The server takes some that no browser does, such as one with the port 99999. */
function addressIn(text) {
  try {
    return new URL(text);
  } catch {
    throw { code: "invalid", errors: { redirect_uri: [t("consent_no_address")] } };
  }
}

export const authorize = {
  async open(signal, query) {
    state.consent = null;
    const sent = [...new URLSearchParams(query)].filter(([name]) => PARAMETERS.includes(name));
    const body = Object.fromEntries(sent);
    // A denial stores nothing, so it serves to have the request checked before it is shown.
    const consent = await deny(body)
      .then(({ redirect_to }) => ({ body, denial: addressIn(redirect_to) }))
      .catch((problem) => ({ problem }));
    if (!signal.aborted) update({ consent });
  },
  title: () => t("consent"),
  view() {
    const { body, denial, problem } = state.consent ?? {};
    if (problem) return faulty(problem);
    if (!body) return html`<p class="note">${t("list_loading")}</p>`;
    const { protocol, hostname } = denial;
    const onTheWeb = protocol.startsWith("http");
    const isLocal = !onTheWeb || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
    const asked = ["read", ...(body.scope ?? "").split(" ")];
    return question({
      client: onTheWeb ? hostname : protocol.slice(0, -1),
      about: t(isLocal ? "consent_local" : "consent_site"),
      scopes: SCOPES.filter((scope) => asked.includes(scope)),
      yes: () => approve(body).then((given) => given && location.replace(given.redirect_to)),
      no: () => location.replace(denial),
    });
  },
};

const faulty = (problem) =>
  html`<div class="page card stack">
    <h1>${t("consent_failed")}</h1>
    <p>
      ${problem.code === "invalid" ? t("consent_faulty") : explain(problem) || t("consent_unanswered")}
    </p>
    <p class="note">
      ${Object.entries(problem.errors).map(([name, faults]) => `${name === "body" ? "" : `${name}: `}${faults.join(" ")} `)}
    </p>
    <a class="button" href="#/">${t("home")}</a>
  </div>`;

async function findDevice(body) {
  const asked = location.hash;
  const found = await request("POST", "/oauth/device/find", { body, anonymous: true }).catch(
    wrongCode,
  );
  if (found && location.hash === asked)
    update({ consent: { body, ...found }, notice: null, invalid: [] });
}

const wrongCode = (problem) =>
  complain(problem.code === "code_not_found" ? { ...problem, code: "device_not_found" } : problem);

export const device = {
  open(_signal, query) {
    state.consent = null;
    const user_code = new URLSearchParams(query).get("user_code");
    if (user_code) findDevice({ user_code });
  },
  title: () => t("connect_device"),
  view() {
    if (!state.consent?.client) return codeForm();
    const { body, client, scopes } = state.consent;
    const done = (words) => (answer) => answer && reopenWith(t(words), "#/");
    return question({
      client: t("quoted", { text: client }),
      about: t("consent_device", { code: body.user_code.toUpperCase() }),
      scopes,
      yes: () => approve(body).then(done("device_connected")),
      no: () => deny(body).catch(wrongCode).then(done("device_denied")),
    });
  },
};

/** The code goes into the address, so that it outlives signing in. */
function enterCode({ user_code }) {
  history.replaceState(null, "", `#/device?${new URLSearchParams({ user_code })}`);
  findDevice({ user_code });
}

const codeForm = () =>
  html`<form class="page card stack" @submit=${submitted(enterCode)}>
    <h1>${t("connect_device")}</h1>
    <p>${t("connect_device_about")}</p>
    ${field(t("field_user_code"), "user_code")}
    <button class="button gold">${t("continue_with_code")}</button>
  </form>`;

function question({ client, about, scopes, yes, no }) {
  const account = recall("account");
  return html`<div class="page card stack consent">
    <h1><bdi translate="no">${client}</bdi> ${t("consent_asks")}</h1>
    <p class="banner warning">${about}</p>
    <ul class="stack" aria-label=${t("consent_allows")}>
      ${scopes.map((scope) => html`<li class="row">${icon("check")}${t(`scope_${scope}`) ?? scope}</li>`)}
    </ul>
    <p class="note">${t("consent_never")}</p>
    ${
      account
        ? html`<p>${t("consent_as", account)}</p>`
        : html`<p>${t("consent_newcomer")}</p>
            ${nameField()}`
    }
    <div class="row even">
      ${button(t("consent_deny"), no)}
      ${button(t(account ? "consent_allow" : "consent_allow_guest"), yes, { kind: "gold" })}
    </div>
    ${button(t(account ? "consent_other_account" : "consent_have_account"), askToSignIn, { kind: "tool" })}
  </div>`;
}
