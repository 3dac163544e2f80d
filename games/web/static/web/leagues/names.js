// Adding members from pasted names or a spreadsheet. Nobody is added before the list has been seen.

import { submitted } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { mention, update } from "../state.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { choose, sendList } from "./data.js";
import { tick } from "./fields.js";
import { state } from "./state.js";

const WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export const addingNames = () =>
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
      >${t("league_upload")}<input type="file" accept=".xlsx,.csv,.tsv,.txt" @change=${upload}
    /></label>
  </form>`;

const paste = ({ names }) =>
  preview(new Blob([names], { type: "text/csv" }), () => choose({ names: "" }));

async function upload({ target }) {
  const [file] = target.files;
  if (!file) return;
  // A copy, since the list is sent twice and the file may change in between.
  const type = /\.xlsx$/i.test(file.name) ? WORKBOOK : "text/csv";
  const list = new Blob([await file.arrayBuffer()], { type });
  target.value = "";
  preview(list, () => {});
}

async function preview(list, whenAdded) {
  choose({ tab: "members" });
  const rows = await sendList(list, "preview=true");
  if (!rows) return;
  const fresh = rows.filter(({ existing }) => !existing);
  const known = rows.filter(({ existing }) => existing);
  const names = (title, some) =>
    some.length
      ? html`<h3>${t(title, { count: some.length })}</h3>
          <ul class="league-names" tabindex="0" aria-label=${t(title, { count: some.length })}>
            ${some.map(({ name }) => html`<li><bdi>${name}</bdi></li>`)}
          </ul>`
      : nothing;
  const content = html`${names("league_names_new", fresh)} ${names("league_names_known", known)}
  ${known.length ? tick("again", t("league_add_again")) : nothing}`;
  ask(t("league_check_names"), content, t("add"), async ({ again }) => {
    if (!fresh.length && !again) return update({ notice: t("league_nobody_new") });
    const added = await sendList(list, `skip_existing=${!again}`);
    if (!added) return false;
    whenAdded();
    mention(t("league_added", { count: added.length }));
    return true;
  });
}
