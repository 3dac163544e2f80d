// The organiser's tab: the league's name, points and rules, and its end.

import { submit } from "../api/changes.js";
import { button, choice, submitted } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { houseRules } from "../parts/options.js";
import { mention, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { change } from "./data.js";
import { memberOptions } from "./members.js";

const set = (body) => change("PATCH", "", body);

/** "5, 3, 1", "5,3,1" and "5 3 1" are one list. Among spaces, a bare comma is a decimal mark. */
function readPoints(text) {
  const words = text.split(/[\s;]/.test(text) ? /,?[\s;]+/ : ",").filter(Boolean);
  return words.length ? words.map((word) => Number(word.replace(",", "."))) : null;
}

async function save({ name, points: typed }) {
  const points = readPoints(typed.trim());
  if (points?.some(Number.isNaN)) update({ notice: t("league_points_about") });
  else if (await set({ name, points })) mention(t("league_saved"));
}

function askToHandOver(heirs) {
  const content = html`<label
    >${t("league_member")}<select name="member">
      ${memberOptions(heirs)}
    </select></label
  >`;
  ask(t("league_hand_over"), content, t("league_hand_over"), ({ member }) =>
    set({ organiser: Number(member) }),
  );
}

function askToDelete({ id }) {
  ask(
    t("league_delete"),
    html`<p>${t("league_delete_means")}</p>`,
    t("league_delete"),
    async () => {
      const deleted = await submit("DELETE", `/leagues/${id}`);
      if (deleted) location.hash = "";
      return deleted;
    },
  );
}

export function settingsTab(league) {
  const clocks = [...new Set([null, 30, 60, 300, league.turn_seconds])];
  const timed = clocks.map((seconds) => [seconds, seconds ? duration(seconds) : t("value_off")]);
  const yesOrNo = [false, true].map((value) => [value, t(`value_${value}`)]);
  const heirs = league.members.filter(({ id, claimed }) => claimed && id !== league.member);
  return html`<form class="card stack" @submit=${submitted(save)}>
      <label>${t("league_name")}<input name="name" required value=${league.name} /></label>
      <label
        >${t("league_points_by_place")}<input name="points" value=${league.points?.join(" ") ?? ""}
      /></label>
      <p class="note">${t("league_points_about")}</p>
      <button class="button gold">${t("save")}</button>
    </form>
    <div class="card stack">
      ${houseRules(league.rules, set, false)}
      ${league.dice === "server" ? choice(t("option_clock"), timed, league.turn_seconds, (turn_seconds) => set({ turn_seconds })) : nothing}
      ${choice(t("league_free_games"), yesOrNo, league.free_games, (free_games) => set({ free_games }))}
    </div>
    <div class="row even">
      ${heirs.length ? button(t("league_hand_over"), () => askToHandOver(heirs)) : nothing}
      ${button(t("league_delete"), () => askToDelete(league))}
    </div>`;
}
