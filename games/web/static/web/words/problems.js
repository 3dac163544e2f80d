import { update } from "../state.js";
import { explain, fieldOf } from "./index.js";

/** Tells the player of a refusal and marks the fields at fault. */
export function complain(problem) {
  update({
    notice: explain(problem),
    invalid: Object.keys(problem.errors ?? {}).map(fieldOf),
  });
}
