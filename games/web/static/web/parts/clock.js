import { serverTime } from "../api/http.js";
import { html, nothing } from "../vendor/lit-html.js";
import { duration, t } from "../words/index.js";
import { icon } from "./controls.js";

const HURRY_SECONDS = 10;

export function clock(deadline) {
  if (!deadline) return nothing;
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - serverTime()) / 1000));
  return html`<span
    class="timer ${seconds <= HURRY_SECONDS ? "hurry" : ""}"
    role="timer"
    aria-label=${t("time_left")}
  >
    ${icon("clock")}${duration(seconds)}</span
  >`;
}
