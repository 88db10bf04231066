// What the Heaps tab holds.
import { gameOf } from "./match.ts";
import type { GameValue } from "./match.ts";
import { wholeNumbers } from "./numbers.ts";
import type { Faults } from "./numbers.ts";

export const MOST_HEAPS = 100;
export const LARGEST_HEAP = 200;

export type Heaps = readonly number[];

export interface HeapMove {
  readonly heap: number;
  readonly leaves: Heaps;
}

export interface HeapsValue extends GameValue<Heaps, HeapMove> {
  /** The last game that the engine took. */
  readonly accepted: string;
  /** As they were typed. */
  readonly sizes: string;
}

export const FIRST_HEAPS: HeapsValue = {
  choice: "nim",
  expression: "subtract(1,3,4)",
  accepted: "subtract(1,3,4)",
  sizes: "3, 4, 5",
  match: null,
  chosen: null,
  hinted: false,
};

export const HEAPS_ADVICE = `up to ${MOST_HEAPS} sizes from 0 to ${LARGEST_HEAP}, with commas between them`;

/** Null for text that is mistyped. */
export function readHeaps(text: string): Heaps | null {
  const heaps = wholeNumbers(text, { least: 0, most: LARGEST_HEAP });
  return heaps && heaps.length > 0 && heaps.length <= MOST_HEAPS ? heaps : null;
}

export const heapsKey = (value: HeapsValue) => `${gameOf(value)} ${String(readHeaps(value.sizes))}`;

export const isAccepted = (value: HeapsValue) =>
  value.choice !== "" || value.accepted === value.expression;

export function heapFaults({ sizes }: HeapsValue): Faults {
  return new Map(readHeaps(sizes) ? [] : [["sizes", `Type ${HEAPS_ADVICE}.`]]);
}

/** A heap that is taken whole stays as a 0, so that the others keep their numbers. */
export function afterMove(heaps: Heaps, { heap, leaves }: HeapMove): Heaps {
  return [...heaps.slice(0, heap), ...(leaves.length > 0 ? leaves : [0]), ...heaps.slice(heap + 1)];
}

/** The reverse: a move leaves only smaller heaps, so it was in the first that differs. */
export function moveBetween(before: Heaps, after: Heaps): HeapMove {
  const heap = before.findIndex((size, index) => size !== after[index]);
  const leaves = after.slice(heap, heap + 1 + after.length - before.length);
  return { heap, leaves: leaves.filter((size) => size > 0) };
}
