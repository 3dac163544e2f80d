// The members' tab: who is in the league, inviting more, and changing a member.

import { field, iconButton, tool } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { linkField, qrCode } from "../parts/invite.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { askIfWrongClaim } from "./claim.js";
import { change, runs } from "./data.js";
import { alphabetical, sameName, tick } from "./fields.js";
import { addingNames } from "./names.js";

export function membersTab(league) {
  const line = (member) =>
    html`<li class="row">
      <bdi>${member.label}</bdi>
      <small>${status(member)}</small>
      ${
        runs(league) || member.id === league.member
          ? iconButton("pencil", t("league_change", member), () => askToChange(league, member))
          : nothing
      }
    </li>`;
  return html`${runs(league) && !league.ended_at ? addingNames() : nothing}
    <section class="card stack">
      <h2>${t("league_members")} · ${league.members.length}</h2>
      <ul class="league-members">
        ${alphabetical(league.members).map(line)}
      </ul>
    </section>
    ${league.code && !league.ended_at ? invitation(league) : nothing}`;
}

function status({ active, claimed, deputy }) {
  if (deputy) return t(active ? "league_deputy" : "league_deputy_only");
  return t(active ? `league_claimed_${claimed}` : "league_dropped_out");
}

function invitation(league) {
  const link = new URL(`#/league/${league.id}/${league.code}`, location.href).href;
  const renew = () =>
    confirmThat(t("league_new_code"), t("league_new_code_means"), () =>
      change("POST", "/code", {}),
    );
  return html`<section class="invite felt">
      <div>
        <h2>${t("invite")}</h2>
        <p class="code" translate="no">${league.code}</p>
        <p>${t("league_invite")}</p>
      </div>
      ${qrCode(link)} ${linkField(t("link"), link)}
    </section>
    ${runs(league) ? html`<div class="row tools">${tool("scan", t("league_new_code"), renew)}</div>` : nothing}`;
}

function askToChange(league, member) {
  const { games, points } = league.standings.find((line) => line.member === member.id) ?? {};
  const [path, own] = [`/members/${member.id}`, member.id === league.member];
  const appoints = league.organiser && member.claimed && !own;
  const releases = member.claimed && !own && (league.organiser || !member.deputy);
  const content = html`${field(t("league_member"), "name", { value: member.name })}
  ${member.active || runs(league) ? tick("out", t("league_dropped_out"), !member.active) : nothing}
  ${appoints ? tick("deputy", t("league_appoint"), member.deputy) : nothing}
  ${releases ? tick("release", t("league_release")) : nothing}
  ${runs(league) && !games && !points ? tick("remove", t("league_remove")) : nothing}`;
  ask(member.label, content, t("save"), async (fields) => {
    if (fields.remove) return change("DELETE", path);
    const changed = (now, before) => (now === before ? undefined : now);
    const body = {
      name: changed(fields.name, member.name),
      active: member.active || runs(league) ? changed(!fields.out, member.active) : undefined,
      deputy: appoints && !fields.release ? changed("deputy" in fields, member.deputy) : undefined,
      claimed: fields.release && false,
    };
    const save = () => change("PATCH", path, body);
    if (!own || sameName(fields.name, member.name)) return save();
    askIfWrongClaim(league, member, fields.name, save);
  });
}
