import { update } from "../state.js";
import { explain, fieldOf } from "./index.js";

/** Tells the player of a refusal, after `lead` if there is one, and marks the fields at fault. */
export function complain(problem, lead = "") {
  update({
    notice: `${lead} ${explain(problem)}`.trim(),
    invalid: Object.keys(problem.errors ?? {}).map(fieldOf),
  });
}
