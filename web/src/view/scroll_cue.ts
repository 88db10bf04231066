// Phones show no scroll bar, so a note says where there is more.
import { make } from "./dom.ts";

/** The tray around the content, which is no loss if it is scrolled away. */
const MARGIN_PX = 8;

/** The note for `scroller`, which holds `content`. */
export function scrollCue(scroller: HTMLElement, content: HTMLElement): HTMLElement {
  const note = make("p", { className: "note more-note", hidden: true });
  const tell = () => {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      scroller;
    const hidden = {
      "←": scrollLeft,
      "↑": scrollTop,
      "↓": scrollHeight - clientHeight - scrollTop,
      "→": scrollWidth - clientWidth - scrollLeft,
    };
    const ways = Object.entries(hidden).flatMap(([arrow, pixels]) =>
      pixels > MARGIN_PX ? [arrow] : [],
    );
    note.hidden = ways.length === 0;
    note.textContent = `Scroll for more ${ways.join(" ")}`;
  };
  const sizes = new ResizeObserver(tell);
  sizes.observe(content);
  sizes.observe(scroller);
  scroller.addEventListener("scroll", tell);
  return note;
}
