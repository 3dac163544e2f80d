// The organiser's own result for a table: played on paper, mended, or void.

import { ask, confirmThat } from "../parts/dialogs.js";
import { update } from "../state.js";
import { html } from "../vendor/lit-html.js";
import { list, t } from "../words/index.js";
import { change, tablePath } from "./data.js";
import { tick } from "./fields.js";

export function askForResult(league, table) {
  const order = [...(table.places ?? table.members)];
  // Choosing a member for a place swaps the two, so that each is placed once.
  const swap = (at, { form, value }) => {
    const from = order.indexOf(Number(value));
    [order[at], order[from]] = [order[from], order[at]];
    form.elements[`place${from}`].value = order[from];
  };
  const place = (chosen, at) =>
    html`<label
      >${t("league_place", { number: at + 1 })}
      <select name="place${at}" @change=${({ target }) => swap(at, target)}>
        ${table.members.map((id) => html`<option value=${id} ?selected=${id === chosen}>${league.labels.get(id)}</option>`)}
      </select></label
    >`;
  const content = html`${order.map(place)}
    <fieldset class="league-ticks">
      <legend>${t("league_absent_means")}</legend>
      ${table.members.map((id) => tick(`absent${id}`, league.labels.get(id), table.absent.includes(id)))}
    </fieldset>
    ${tick("nobody", t("league_void_it"), table.void)}
    <label
      >${t("league_note")}<input name="note" value=${table.note ?? ""} maxlength="200"
    /></label>`;
  ask(t("league_table", table), content, t("save"), async (fields) => {
    const absent = order.filter((id) => fields[`absent${id}`]);
    const came = order.filter((id) => !absent.includes(id));
    if (!came.length && !fields.nobody) return update({ notice: t("league_nobody_came") });
    return change("PUT", `${tablePath(league, table)}/result`, {
      ...(fields.nobody ? { places: null } : { places: [...came, ...absent], absent }),
      note: fields.note.trim() || undefined,
    });
  });
}

export function askToRemoveResult(league, table) {
  const result = table.places ? list(table.places.map((id) => league.labels.get(id))) : null;
  const means = t("league_use_game_means", { result: result ?? t("league_void") });
  confirmThat(
    t("league_use_game"),
    table.status === "finished" ? means : `${means} ${t("league_game_unplayed")}`,
    () => change("DELETE", `${tablePath(league, table)}/result`),
    t("league_erase_result"),
  );
}
