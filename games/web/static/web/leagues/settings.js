// The organiser's tab: the league's name, points and rules, and its end.

import { submit } from "../api/changes.js";
import { button, choice, submitted } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { houseRules } from "../parts/options.js";
import { mention, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { change } from "./data.js";
import { eitherField, memberField } from "./fields.js";
import { askToEnd, askToReopen } from "./season.js";
import { tieBreakWords } from "./standings.js";

const CLOCKS = [null, 30, 60, 300, 86_400];
const TIE_BREAKS = [["wins"], ["wins", "head_to_head"], ["head_to_head", "wins"]];

const set = (body) => change("PATCH", "", body);

const numbersIn = (text, separator) =>
  text
    .split(separator)
    .filter(Boolean)
    .map((word) => Number(word.replace(",", ".")));

/**
 * The lists that the text could mean. A comma between digits may part two numbers or be a decimal
 * mark, but no place is worth more than the one above it, which often settles it.
 */
function readPoints(text) {
  const parted = numbersIn(text, /[\s;,]+/);
  if (!/\d,\d/.test(text) || !/[\s;]/.test(text)) return [parted];
  const decimal = numbersIn(text, /,?[\s;]+/);
  if (text.includes(";")) return [decimal];
  const falls = (list) => list.every((points, at) => points <= (list[at - 1] ?? points));
  const likely = [parted, decimal].filter(falls);
  return likely.length ? likely : [parted, decimal];
}

async function save({ name, points: typed }) {
  const [points, other] = readPoints(typed.trim());
  const refuse = (notice) => update({ notice, invalid: ["points"] });
  if (points.some(Number.isNaN)) return refuse(t("league_points_about"));
  if (other)
    return refuse(t("league_points_unclear", { one: points.join(" "), other: other.join(" ") }));
  if (await set({ name, points: points.length ? points : null })) mention(t("league_saved"));
}

/** Most who think of handing over only need someone to run an evening, so that comes first. */
function askToHandOver(league, heirs) {
  const lost = t(league.member ? "league_for_good_member" : "league_for_good_outsider");
  const content = html`${memberField(t("league_member"), heirs)}
  ${eitherField(t("league_hand_over"), "role", [
    ["deputy", t("league_as_deputy"), t("league_as_deputy_means")],
    ["organiser", t("league_for_good"), lost],
  ])}`;
  ask(t("league_hand_over"), content, t("save"), async ({ member, role }) => {
    const done = await (role === "deputy"
      ? change("PATCH", `/members/${member}`, { deputy: true })
      : set({ organiser: Number(member) }));
    if (done) mention(t(`league_now_${role}`, { name: league.labels.get(Number(member)) }));
    return done;
  });
}

function tieBreaks({ tie_breaks }) {
  const chosen = tie_breaks.join();
  const orders = new Map([...TIE_BREAKS, tie_breaks].map((order) => [order.join(), order]));
  return html`<label
    >${t("league_tie_breaks")}
    <select @change=${({ target }) => set({ tie_breaks: orders.get(target.value) })}>
      ${[...orders].map(([key, order]) => html`<option value=${key} .selected=${key === chosen}>${tieBreakWords(order)}</option>`)}
    </select></label
  >`;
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
  const heirs = league.members.filter(({ id, claimed }) => claimed && id !== league.member);
  return html`${league.ended_at ? nothing : terms(league)}
    <div class="stack">
      ${league.ended_at ? button(t("league_reopen_season"), askToReopen) : button(t("league_end"), () => askToEnd(league))}
      ${league.organiser && heirs.length ? button(t("league_hand_over"), () => askToHandOver(league, heirs)) : nothing}
      ${league.organiser ? button(t("league_delete"), () => askToDelete(league)) : nothing}
    </div>`;
}

function terms(league) {
  const clocks = [...new Set([...CLOCKS, league.turn_seconds])];
  const timed = clocks.map((seconds) => [seconds, seconds ? duration(seconds) : t("value_off")]);
  const yesOrNo = [false, true].map((value) => [value, t(`value_${value}`)]);
  return html`<form class="card stack" @submit=${submitted(save)}>
      <label>${t("league_name")}<input name="name" required value=${league.name} /></label>
      <label
        >${t("league_points_by_place")}<input name="points" value=${league.points?.join(" ") ?? ""}
      /></label>
      <p class="note">${t("league_points_about")}</p>
      <button class="button gold">${t("save")}</button>
    </form>
    <div class="card stack">
      ${tieBreaks(league)} ${houseRules(league.rules, set, false)}
      ${league.dice === "server" ? choice(t("option_clock"), timed, league.turn_seconds, (turn_seconds) => set({ turn_seconds })) : nothing}
      ${choice(t("league_free_games"), yesOrNo, league.free_games, (free_games) => set({ free_games }))}
    </div>`;
}
