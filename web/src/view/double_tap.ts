// A double tap, or a double click, acts once. Else it would skip a step, or hit whichever button has
// taken the first one's place.

const DOUBLE_MS = 300;
const SAME_SPOT_PX = 16;

export function ignoreDoubleTaps() {
  let touching = false;
  let last = { time: -Infinity, x: 0, y: 0, target: null as EventTarget | null };
  addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType !== "mouse"), true);
  addEventListener(
    "click",
    (event) => {
      const { timeStamp: time, clientX: x, clientY: y, detail, target } = event;
      // A click from the keyboard has a count of 0. A tap's count is not kept by every browser.
      const mayRepeat = touching ? detail > 0 : detail > 1;
      const repeats =
        mayRepeat &&
        time - last.time < DOUBLE_MS &&
        Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
      // A light with more states is set by quick taps, on purpose, and so is the way back taken.
      const isMeant =
        (target as Element).closest(".cycling") ??
        (target === last.target && (target as Element).closest(".repeats"));
      if (!repeats) last = { time, x, y, target };
      else if ((target as Element).closest("button, summary") && !isMeant) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
