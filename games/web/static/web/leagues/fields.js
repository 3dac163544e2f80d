// What the league's forms and lists share.

import { html } from "../vendor/lit-html.js";
import { language } from "../words/index.js";

export function alphabetical(members) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [...members].sort((a, b) => compare(a.label, b.label));
}

export const memberOptions = (members) =>
  alphabetical(members).map(({ id, label }) => html`<option value=${id}>${label}</option>`);

/** Nobody is chosen beforehand, unless there is nobody else. */
export const memberField = (label, members) =>
  html`<label
    >${label}<select name="member" required>
      ${members.length > 1 ? html`<option value=""></option>` : ""} ${memberOptions(members)}
    </select></label
  >`;

export const tick = (name, words, checked = false) =>
  html`<label class="league-tick"
    ><input type="checkbox" name=${name} ?checked=${checked} /><bdi>${words}</bdi></label
  >`;

/** One of `options`, which are `[value, words, meaning]`. The first is chosen beforehand. */
export const eitherField = (label, name, options) =>
  html`<fieldset class="league-either" aria-label=${label}>
    ${options.map(
      ([value, words, meaning], at) =>
        html`<label class="league-tick"
          ><input type="radio" name=${name} value=${value} ?checked=${!at} />
          <span>${words}${meaning ? html`<small>${meaning}</small>` : ""}</span></label
        >`,
    )}
  </fieldset>`;

/** Whether two names read the same, whatever their accents and capitals. */
export const sameName = (one, other) =>
  one.trim().localeCompare(other.trim(), language(), { sensitivity: "base" }) === 0;
