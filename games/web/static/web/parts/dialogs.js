// A question over the screen. It stays open, with what was typed, until its answer is accepted.

import { mention, state, update } from "../state.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { button, submitted } from "./controls.js";

/**
 * `content` is a template, or a function that gives one at each redraw. `act` gets the form's
 * fields; if it returns a promise, the dialog closes only when that gives something truthy.
 * With no `confirm`, the dialog only shows something.
 */
export function ask(title, content, confirm, act) {
  closeDialog();
  const element = document.body.appendChild(document.createElement("dialog"));
  element.setAttribute("aria-label", title);
  element.onclose = () => state.dialog?.element === element && goBack();
  update({ dialog: { element, title, content, confirm, act }, notice: null, invalid: [] });
  element.showModal();
}

export function closeDialog() {
  const element = state.dialog?.element;
  if (!element) return;
  update({ dialog: null });
  element.close();
  element.remove();
}

function goBack() {
  const { sending } = state.dialog;
  closeDialog();
  update({ notice: null, invalid: [] });
  if (sending) mention(t("goes_anyway"));
}

export function drawDialog() {
  const { dialog, notice, retrying } = state;
  if (!dialog) return;
  const { element, title, content, confirm, act } = dialog;
  const accept = async (fields) => {
    if (dialog.sending) return;
    dialog.sending = true;
    const outcome = act(fields);
    const accepted = !(outcome instanceof Promise) || (await outcome);
    dialog.sending = false;
    if (accepted && state.dialog === dialog) closeDialog();
  };
  const fault = notice ?? (retrying && dialog.sending && t("sending_again"));
  render(
    html`<form class="stack" @submit=${submitted(accept)}>
      <h2><bdi>${title}</bdi></h2>
      ${typeof content === "function" ? content() : content}
      <p class=${fault ? "fault" : "unseen"} role="alert">${fault || nothing}</p>
      <div class="row even">
        ${button(t(confirm ? "back" : "dismiss"), goBack)}
        ${confirm ? html`<button class="button gold">${confirm}</button>` : nothing}
      </div>
    </form>`,
    element,
  );
}

export const confirmThat = (title, meaning, act, confirm = title) =>
  ask(title, html`<p>${meaning}</p>`, confirm, act);
