// A tap changes the screen, so a second tap on the same spot would land on whatever took its
// place. It is dropped, whichever two buttons they were.

const SECOND_TAP_MS = 1000;
const SAME_SPOT_PX = 24;
// What is meant to be tapped again and again, or only selects.
const REPEATABLE = ".repeats *, [aria-pressed], [aria-disabled='true']";

export function dropSecondTaps() {
  let last = null;
  const isNear = ({ x, y }) => last && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;

  function onClick(event) {
    if (!event.detail) return; // the keyboard
    if (isNear(event) && event.timeStamp - last.timeStamp < SECOND_TAP_MS) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const pressed = event.target.closest(".button");
    last = pressed && !pressed.matches(REPEATABLE) ? event : null;
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("pointermove", (event) => {
    if (!isNear(event)) last = null;
  });
}
