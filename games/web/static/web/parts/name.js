import { recall, remember } from "../storage.js";
import { html } from "../vendor/lit-html.js";
import { t } from "../words/index.js";

export const myName = () => recall("name")?.trim() || t("player");

export const nameField = () =>
  html`<label
    >${t("your_name")}
    <input
      name="name"
      autocomplete="nickname"
      placeholder=${t("player")}
      value=${recall("name") ?? ""}
      @input=${({ target }) => remember("name", target.value)}
  /></label>`;
