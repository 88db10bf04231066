// A tab's work as text. People's work is stored so: a change to the values' shape needs a new
// FORMAT, and a way to read this one.
import { memoised } from "../memo.ts";
import { fromFormat1 } from "./format_1.ts";
import { FIRST_VALUES, sceneOf } from "./state.ts";
import type { TabName, Values } from "./state.ts";

const FORMAT = 2;
/** A cell is a character, and 0 is "0". */
const ZERO = 48;
const MOST_EARLIER = 100;
/** Browsers store some five million characters for a site. */
const LONGEST_PAST = 1_000_000;

export interface Held<T extends TabName> {
  readonly value: Values[T];
  /** What Undo goes back to, with the newest last. */
  readonly earlier: readonly Values[T][];
}

const packed = memoised((cells: Int16Array | Int32Array) =>
  cells instanceof Int32Array
    ? { times: cells.join() }
    : { packed: new TextDecoder("utf-16le").decode(cells.map((value) => value + ZERO)) },
);

function unpacked(_key: string, part: { packed?: unknown; times?: unknown } | null): unknown {
  if (typeof part?.times === "string") return Int32Array.from(part.times.split(","), Number);
  if (typeof part?.packed !== "string") return part;
  const text = part.packed;
  const cells = new Int16Array(text.length);
  for (let index = 0; index < cells.length; index++) cells[index] = text.charCodeAt(index) - ZERO;
  return cells;
}

const valueText = memoised((value: Values[TabName]) =>
  JSON.stringify(value, (_key, part: unknown) =>
    part instanceof Int16Array || part instanceof Int32Array ? packed(part) : part,
  ),
);

const lengthOf = (values: readonly Values[TabName][]) =>
  values.reduce((sum, value) => sum + valueText(value).length, 0);

/** The newest of the values that Undo goes back to. One stays, however large. */
export function withinLimits<V extends Values[TabName]>(earlier: readonly V[]): V[] {
  const kept = earlier.slice(-MOST_EARLIER);
  while (kept.length > 1 && lengthOf(kept) > LONGEST_PAST) kept.shift();
  return kept;
}

export function textOf({ value, earlier }: Held<TabName>): string {
  const past = lengthOf(earlier) > LONGEST_PAST ? "" : earlier.map(valueText).join();
  return `{"format":${FORMAT},"value":${valueText(value)},"earlier":[${past}]}`;
}

/** Null for text that is damaged. */
export function heldOf<T extends TabName>(tab: T, text: string | null): Held<T> | null {
  try {
    const stored = JSON.parse(text ?? "", unpacked) as object;
    const { value, earlier } = ("format" in stored ? stored : fromFormat1(tab, stored)) as Held<T>;
    sceneOf(tab, value);
    const isWhole = (each: object) => Object.keys(FIRST_VALUES[tab]).every((key) => key in each);
    return isWhole(value) ? { value, earlier: earlier.filter(isWhole) } : null;
  } catch {
    return null;
  }
}
