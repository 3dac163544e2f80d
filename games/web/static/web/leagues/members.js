// The members' tab: adding names, inviting, and changing a member.

import { field, iconButton, submitted } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { linkField, qrCode } from "../parts/invite.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, t } from "../words/index.js";
import { addMembers, change, choose } from "./data.js";
import { state } from "./state.js";

export function alphabetical(members) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [...members].sort((a, b) => compare(a.label, b.label));
}

export const memberOptions = (members) =>
  alphabetical(members).map(({ id, label }) => html`<option value=${id}>${label}</option>`);

export const tick = (name, words, checked = false) =>
  html`<label class="league-tick"
    ><input type="checkbox" name=${name} ?checked=${checked} />${words}</label
  >`;

async function paste({ names }) {
  choose({ tab: "members" });
  if (await addMembers(names)) choose({ names: "" });
}

async function upload({ target }) {
  if (target.files[0]) await addMembers(target.files[0]);
  target.value = "";
}

const adding = () =>
  html`<form class="card stack" @submit=${submitted(paste)}>
    <label
      >${t("league_paste")}<textarea
        name="names"
        rows="4"
        required
        .value=${state.leagueDraft.names}
        @input=${({ target }) => choose({ names: target.value })}
      ></textarea>
    </label>
    <button class="button gold">${t("league_add")}</button>
    <label
      >${t("league_upload")}<input type="file" accept=".csv,.tsv,.txt" @change=${upload}
    /></label>
  </form>`;

function invitation({ id, code }) {
  const link = new URL(`#/league/${id}/${code}`, location.href).href;
  return html`<section class="invite felt">
    <div>
      <h2>${t("invite")}</h2>
      <p class="code" translate="no">${code}</p>
      <p>${t("league_invite")}</p>
    </div>
    ${qrCode(link)} ${linkField(t("link"), link)}
  </section>`;
}

function askToChange(league, member) {
  const { games, points } = league.standings.find((line) => line.member === member.id) ?? {};
  const content = html`${field(t("league_member"), "name", { value: member.name })}
  ${tick("out", t("league_dropped_out"), !member.active)}
  ${member.claimed ? tick("release", t("league_release")) : nothing}
  ${league.organiser && !games && !points ? tick("remove", t("league_remove")) : nothing}`;
  ask(member.label, content, t("save"), ({ name, out, release, remove }) => {
    if (remove) return change("DELETE", `/members/${member.id}`);
    const active = !out === member.active ? undefined : !out;
    return change("PATCH", `/members/${member.id}`, { name, active, claimed: release && false });
  });
}

export function membersTab(league) {
  const line = (member) =>
    html`<li class="row">
      <bdi>${member.label}</bdi>
      <small>${t(member.active ? `league_claimed_${member.claimed}` : "league_dropped_out")}</small>
      ${
        league.organiser || member.id === league.member
          ? iconButton("pencil", t("league_change", member), () => askToChange(league, member))
          : nothing
      }
    </li>`;
  return html`${league.organiser ? adding() : nothing}
    <section class="card stack">
      <h2>${t("league_members")} · ${league.members.length}</h2>
      <ul class="league-members">
        ${alphabetical(league.members).map(line)}
      </ul>
    </section>
    ${league.code ? invitation(league) : nothing}`;
}
