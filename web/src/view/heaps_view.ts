// Heaps, each as a row of counters.
import type { Heaps } from "../state/heaps.ts";
import { make, part } from "./dom.ts";

export interface HeapMarks {
  /** Each heap's Grundy value. */
  values?: readonly string[];
  /** The heap of a move, and what that leaves of it. */
  move?: { heap: number; leaves: Heaps } | null;
  /** Whether a heap can be picked. */
  playing?: boolean;
}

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
  private readonly host = part("heaps");
  private readonly onHeap: (index: number) => void;
  /** They are kept and refilled, so that the keyboard's focus stays. */
  private readonly rows: HTMLButtonElement[] = [];

  constructor(onHeap: (index: number) => void) {
    this.onHeap = onHeap;
  }

  show(heaps: Heaps, { values, move, playing = false }: HeapMarks = {}) {
    for (const row of this.rows.splice(heaps.length)) row.remove();
    heaps.forEach((size, index) => {
      const row = (this.rows[index] ??= this.addRow(index));
      const chosen = move?.heap === index;
      const value = values?.[index];
      row.setAttribute(
        "aria-label",
        `heap ${index + 1}: ${size}${value ? `, value ${value}` : ""}`,
      );
      row.setAttribute("aria-pressed", String(chosen));
      row.setAttribute("aria-disabled", String(!playing));
      row.replaceChildren(
        make("small", {}, `Heap ${index + 1}`),
        make("b", {}, String(size)),
        make("span", {}, ...counters(size, chosen ? move.leaves : [size])),
        make("small", {}, value ? `value ${value}` : ""),
      );
    });
    const chosen = move && this.rows[move.heap];
    const { host } = this;
    if (!chosen) return;
    const lowest = chosen.offsetTop + chosen.offsetHeight - host.clientHeight;
    host.scrollTop = Math.min(Math.max(host.scrollTop, lowest), chosen.offsetTop);
  }

  private addRow(index: number): HTMLButtonElement {
    const row = make("button", { type: "button", className: "heap" });
    row.addEventListener("click", () => {
      this.onHeap(index);
    });
    this.host.append(row);
    return row;
  }
}
