// Keeps the screen on while a table game is showing: nobody wants to unlock a phone every turn.

import { state } from "../state.js";

let lock = null;

export function keepAwakeAtTheTable() {
  const { game } = state;
  // The browser drops the lock when the tab is hidden, so it is asked for again on return.
  const wanted = game?.dice === "table" && game.status !== "cancelled" && !document.hidden;
  if (wanted) {
    lock ??= askForLock();
  } else {
    lock?.sentinel?.release();
    lock = null;
  }
}

/** Safari grants the first lock only during a tap, and any browser refuses on a low battery. */
export function keepAwakeOnTap() {
  if (lock?.refused || lock?.sentinel?.released) lock = null;
  keepAwakeAtTheTable();
}

function askForLock() {
  const asked = { sentinel: null, refused: false };
  navigator.wakeLock?.request("screen").then(
    (sentinel) => {
      if (lock === asked) asked.sentinel = sentinel;
      else sentinel.release();
    },
    () => Object.assign(asked, { refused: true }),
  );
  return asked;
}
