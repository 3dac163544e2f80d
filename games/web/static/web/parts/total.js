// Entering a whole turn of real dice, new or mended. An entry is `{total, hits, target}`, and
// `change` gets the parts of it that the player changes.

import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/index.js";
import { choice, iconButton } from "./controls.js";
import { HIGHEST, LOWEST, MARK, side } from "./gauge.js";

const TOTALS = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, step) => LOWEST + step);
const RIVALS_AS_BUTTONS = 4;

const attacks = ({ total }) => total > MARK;
const hitsOf = (entry, rules) => (attacks(entry) && rules.hit_faces ? Number(entry.hits) : 0);

export const totalFields = (entry, change, rules, rivals) =>
  html`<div class="totals" role="radiogroup" aria-label=${t("total")}>
      ${TOTALS.map(
        (total) =>
          html`<label class=${side(total)}>
            <input
              type="radio"
              name="total"
              .checked=${total === entry.total}
              @change=${() => change({ total })}
            />${total}
          </label>`,
      )}
    </div>
    ${attacks(entry) ? targetField(rivals, entry.target, change) : nothing}
    ${attacks(entry) && rules.hit_faces ? hitsField(entry.hits, change) : nothing}`;

/** What is still to be picked, in words, or null. */
export const lacking = (entry, rivals) =>
  !entry.total
    ? t("pick_total")
    : attacks(entry) && rivals.length && entry.target === null
      ? t("pick_target")
      : null;

export const bodyOf = (entry, rules) => ({
  total: entry.total,
  hits: hitsOf(entry, rules),
  target: attacks(entry) ? entry.target : null,
});

/** Shown before it is entered, so that a slip is seen. */
export function preview(entry, rules) {
  const amount = Math.abs(entry.total - MARK) * (1 + hitsOf(entry, rules));
  return t(`preview_${side(entry.total)}`, { amount });
}

export function targetField(rivals, current, change) {
  if (!rivals.length) return nothing;
  const options = rivals.map((player) => [player.seat, player.label]);
  if (rivals.length <= RIVALS_AS_BUTTONS)
    return choice(t("target"), options, current, (target) => change({ target }));
  return html`<label class="inline"
    >${t("target")}
    <select @change=${({ target }) => change({ target: Number(target.value) })}>
      <option disabled .selected=${current === null}>${t("choose")}</option>
      ${options.map(([seat, label]) => html`<option value=${seat} .selected=${seat === current}>${label}</option>`)}
    </select></label
  >`;
}

/** None is an empty field: a digit typed beside a 0 would count ten times. */
function hitsField(hits, change) {
  const set = (count) => change({ hits: count > 0 ? String(count) : "" });
  const typed = ({ target }) => {
    target.value = target.value.replace(/\D|^0+/g, "");
    change({ hits: target.value });
  };
  return html`<div class="row stepper repeats">
    <span aria-hidden="true">${t("hits")}</span>
    ${iconButton("minus", t("fewer_hits"), () => set(Number(hits) - 1))}
    <input
      name="hits"
      inputmode="numeric"
      maxlength="3"
      placeholder="0"
      autocomplete="off"
      aria-label=${t("hits")}
      .value=${hits}
      @focus=${({ target }) => target.select()}
      @input=${typed}
    />
    ${iconButton("plus", t("more_hits"), () => set(Number(hits) + 1))}
  </div>`;
}
