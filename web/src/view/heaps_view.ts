// Heaps, each as a row of counters.
import type { HeapMove, Heaps } from "../state/heaps.ts";
import type { Marks } from "../tabs/game.ts";
import type { HeapAnswer } from "../worker/protocol.ts";
import { make, menu, part, put } from "./dom.ts";
import { scrollCue } from "./scroll_cue.ts";

export interface HeapsListener {
  onHeap(index: number): void;
  onLeaves(leaves: Heaps): void;
}

export const sizesOf = (leaves: Heaps) => leaves.join(" + ") || "0";

/** The counters that a move takes lie between any two heaps that it leaves. */
function counters(size: number, leaves: Heaps): HTMLElement[] {
  const [first = 0, second = 0] = leaves;
  return Array.from({ length: size }, (_, index) => {
    const taken = index >= first && index < size - second;
    const parted = second > 0 && index === size - second;
    return make("i", { className: taken ? "taken" : parted ? "parted" : "" });
  });
}

export class HeapsView {
  private readonly list = make("div", { className: "heaps", role: "group", ariaLabel: "Heaps" });
  private readonly scroller = make("div", { className: "scroller" }, this.list);
  private readonly listener: HeapsListener;
  /** They are kept and refilled, so that the keyboard's focus stays. */
  private readonly rows: HTMLButtonElement[] = [];
  private readonly leaves = menu("heap-leaves", (sizes) => {
    this.listener.onLeaves(sizes.split(" + ").map(Number).filter(Boolean));
  });

  constructor(listener: HeapsListener) {
    this.listener = listener;
    part("heaps").append(this.scroller, scrollCue(this.scroller, this.list));
  }

  show(heaps: Heaps, marks: Marks<HeapMove, HeapAnswer>) {
    const { answer, playing = false } = marks;
    const move = marks.chosen ?? marks.best;
    this.showOptions(playing, move, answer);
    for (const row of this.rows.splice(heaps.length)) row.remove();
    heaps.forEach((size, index) => {
      const row = (this.rows[index] ??= this.addRow(index));
      const chosen = move?.heap === index;
      const value = answer?.values[index];
      row.setAttribute(
        "aria-label",
        `heap ${index + 1}: ${size}${value ? `, value ${value}` : ""}`,
      );
      row.setAttribute("aria-pressed", String(chosen));
      row.setAttribute("aria-disabled", String(!playing || !answer?.move));
      row.replaceChildren(
        make("small", {}, `Heap ${index + 1}`),
        make("b", {}, String(size)),
        make("span", {}, ...counters(size, chosen ? move.leaves : [size])),
        make("small", {}, value ? `value ${value}` : ""),
      );
    });
    const chosen = move && this.rows[move.heap];
    const host = this.scroller;
    if (!chosen) return;
    const lowest = chosen.offsetTop + chosen.offsetHeight - host.clientHeight;
    host.scrollTop = Math.min(Math.max(host.scrollTop, lowest), chosen.offsetTop);
  }

  /** During a game the menu keeps its room, so that the buttons below it stay put. */
  private showOptions(playing: boolean, move?: HeapMove | null, answer?: HeapAnswer) {
    part("heap-move").hidden = !playing;
    part("heap-move").style.visibility = move ? "" : "hidden";
    const titles = [...new Set(move ? answer?.options[move.heap]?.map(sizesOf) : [])];
    if (String(titles) !== String([...this.leaves.options].map(({ value }) => value))) {
      this.leaves.replaceChildren(...titles.map((title) => new Option(title, title)));
    }
    if (!move) return;
    this.leaves.value = sizesOf(move.leaves);
    put("heap-move-name", `Of heap ${move.heap + 1}, leave`);
  }

  private addRow(index: number): HTMLButtonElement {
    const row = make("button", { type: "button", className: "heap" });
    row.addEventListener("click", () => {
      this.listener.onHeap(index);
    });
    this.list.append(row);
    return row;
  }
}
