// The things that need a second thought or a few words: resign, cancel, rename and report.

import { arrange, report } from "../api/changes.js";
import { mention } from "../state.js";
import { html, render } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { button, submitted } from "./controls.js";
import { myName } from "./name.js";

export function ask(title, content, confirm, act) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const accept = (fields) => {
    dialog.close();
    act(fields);
  };
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  render(
    html`<form class="stack" @submit=${submitted(accept)}>
      <h2>${title}</h2>
      ${content}
      <div class="row even">
        ${button(t("back"), () => dialog.close())}<button class="button gold">${confirm}</button>
      </div>
    </form>`,
    dialog,
  );
  dialog.showModal();
}

const playerField = (players, key, chosen) =>
  html`<label ?hidden=${players.length === 1}
    >${t("player")}
    <select name=${key}>
      ${players.map((player) => html`<option value=${player[key]} ?selected=${player.seat === chosen}>${player.name}</option>`)}
    </select></label
  >`;

export function askToResign(players, seatInTurn) {
  const content = html`<p>${t("resign_means")}</p>
    ${playerField(players, "seat", seatInTurn)}`;
  ask(t("resign"), content, t("resign"), ({ seat }) =>
    arrange("POST", "/resign", { seat: Number(seat) }),
  );
}

export function askToCancel() {
  ask(t("cancel"), html`<p>${t("cancel_means")}</p>`, t("cancel"), () =>
    arrange("POST", "/cancel"),
  );
}

export function askToRename(players) {
  const content = html`${playerField(players, "id")}<label
      >${t("new_name")}<input name="name" required autocomplete="off"
    /></label>`;
  ask(t("rename"), content, t("save"), ({ id, name }) =>
    arrange("PATCH", `/players/${id}`, { name }),
  );
}

export function askToReport(players) {
  const content = html`${playerField(players, "id")}<label
      >${t("reason")}<input name="reason" required autocomplete="off"
    /></label>`;
  ask(t("report"), content, t("send"), async ({ id, reason }) => {
    if (await report(myName(), { player: Number(id), reason })) mention(t("reported"));
  });
}
