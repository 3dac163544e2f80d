// Saying which member one is, and taking that back.

import { submit } from "../api/changes.js";
import { button, tool } from "../parts/controls.js";
import { ask, confirmThat } from "../parts/dialogs.js";
import { myName } from "../parts/name.js";
import { update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { change, refresh } from "./data.js";
import { alphabetical, eitherField, sameName, tick } from "./fields.js";
import { state } from "./state.js";

export function whoIAm(league, code) {
  if (league.member) return claimed(league);
  if (!code || league.organiser || league.ended_at) return nothing;
  return html`<section class="felt stack">
    <h2>${t("league_who")}</h2>
    <p>${t("league_claim_about")}</p>
    ${button(t("league_claim"), () => askToClaim(league, code), { kind: "gold big" })}
  </section>`;
}

function claimed(league) {
  const name = league.labels.get(league.member);
  const notMe = () =>
    confirmThat(t("league_not_me"), t("league_not_me_means", { name }), async () => {
      const released = await release(league);
      if (released) askToClaim(state.league, league.code);
      return released;
    });
  return html`<div class="row spread">
    <p class="note">${t(league.deputy ? "league_you_deputise" : "league_you_are", { name })}</p>
    ${league.ended_at ? nothing : tool("person", t("league_not_me"), notMe)}
  </div>`;
}

/** Only members are told the code, so the address keeps it for the next claim. */
function release({ id, code, member }) {
  history.replaceState(null, "", `#/league/${id}/${code}`);
  update({ leagueInvite: code });
  return change("PATCH", `/members/${member}`, { claimed: false });
}

export function askToClaim(league, code, typed = null) {
  const listed = alphabetical(league.members.filter(({ active }) => active));
  const form = { member: listed.length && !typed ? "" : "new", name: typed ?? myName() };
  const edit = ({ target }) => {
    form[target.name] = target.value;
    update({ notice: null });
  };
  const chosen = () => listed.find(({ id }) => String(id) === form.member);
  const namesake = () =>
    form.member === "new" && league.members.find(({ name }) => sameName(name, form.name));
  const option = ({ id, label, claimed }) =>
    html`<option value=${id}>${claimed ? t("league_taken", { label }) : label}</option>`;
  const content = () =>
    html`<label ?hidden=${!listed.length}
        >${t("league_on_list")}
        <select name="member" required @change=${edit}>
          <option value=""></option>
          ${listed.map(option)}
          <option value="new" ?selected=${form.member === "new"}>${t("league_not_listed")}</option>
        </select></label
      >
      <label ?hidden=${form.member !== "new"}
        >${t("your_name")}<input
          name="name"
          value=${form.name}
          autocomplete="nickname"
          @input=${edit}
      /></label>
      ${chosen()?.claimed ? html`<p class="banner warning">${t("problem_member_claimed")}</p>` : nothing}
      ${
        namesake()
          ? html`<p class="banner warning">${t("league_namesake", namesake())}</p>
              ${tick("another", t("league_another", namesake()))}`
          : nothing
      }`;
  ask(t("league_who"), content, t("join"), async ({ member, name, another }) => {
    if (chosen()?.claimed) return false; // the dialog says what to do instead
    if (namesake() && !another) return update({ notice: t("league_pick_or_tick") });
    const who = member === "new" ? { name } : { member: Number(member) };
    const joined = await submit("POST", "/leagues/join", { code, ...who });
    await refresh();
    return joined;
  });
}

/** Whoever types another name over the one that they claimed may have claimed the wrong one. */
export function askIfWrongClaim(league, { label }, name, rename) {
  const content = eitherField(t("league_who"), "answer", [
    ["wrong", t("league_wrong_claim", { label }), t("league_wrong_claim_means", { label })],
    ["same", t("league_same_person", { label }), t("league_same_person_means", { name })],
  ]);
  ask(t("league_are_you", { label }), content, t("league_go_on"), async ({ answer }) => {
    if (answer === "same") return rename();
    const released = await release(league);
    const listed = league.members.some((member) => sameName(member.name, name));
    if (released) askToClaim(state.league, league.code, listed ? null : name);
    return released;
  });
}
