// Keeps the screen on while a table game is showing: nobody wants to unlock a phone every turn.

import { state } from "../state.js";

let lock = null;

export function keepAwakeAtTheTable() {
  const { game } = state;
  // The browser drops the lock when the tab is hidden, so it is asked for again on return.
  const wanted = game?.dice === "table" && game.status !== "cancelled" && !document.hidden;
  if (wanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null); // refused on a low battery
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = null;
  }
}
