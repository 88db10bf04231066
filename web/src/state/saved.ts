// Tabs' values as text, in the browser's history and its storage. People's work lies there, so a
// change to the values' shape needs a new FORMAT, and a way to read this one.
import { memoised } from "../memo.ts";
import { FIRST_VALUES, sceneOf } from "./state.ts";
import type { TabName, Values } from "./state.ts";

export const FORMAT = 1;
/** A cell is a character, and 0 is "0". */
const ZERO = 48;
/** Browsers store some five million characters for a site. Past this, Undo's past is left out. */
const LONGEST_WITH_PAST = 1_500_000;

const packed = memoised((cells: Int16Array) => ({
  packed: new TextDecoder("utf-16le").decode(cells.map((value) => value + ZERO)),
}));

function unpacked(text: string): Int16Array {
  const cells = new Int16Array(text.length);
  for (let index = 0; index < cells.length; index++) cells[index] = text.charCodeAt(index) - ZERO;
  return cells;
}

export const textOf = memoised((value: Values[TabName]): string => {
  const write = (whole: object) =>
    JSON.stringify(whole, (_key, part: unknown) =>
      part instanceof Int16Array ? packed(part) : part,
    );
  const text = write(value);
  return text.length > LONGEST_WITH_PAST && "earlier" in value
    ? write({ ...value, earlier: [] })
    : text;
});

/** Null for text that is damaged. */
export function valueOf<T extends TabName>(tab: T, text: string | null): Values[T] | null {
  try {
    const value = JSON.parse(text ?? "", (_key, part: { packed?: string } | null) =>
      typeof part?.packed === "string" ? unpacked(part.packed) : part,
    ) as Values[T];
    sceneOf(tab, value);
    return Object.keys(FIRST_VALUES[tab]).every((key) => key in value) ? value : null;
  } catch {
    return null;
  }
}

/** The first is this window's own, for a reload. The second is for the next visit. */
const STORES = ["sessionStorage", "localStorage"] as const;
const nameOf = (part: string) => `xorboard.${FORMAT}.${part}`;

/** Even naming a store throws where the browser's settings forbid it. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

function put(store: (typeof STORES)[number], name: string, text: string): boolean {
  const write = () => {
    window[store].setItem(nameOf(name), text);
    return true;
  };
  return attempt(write) === true;
}

/** Gives whether there was room. */
export function save(name: string, text: string): boolean {
  return STORES.map((store) => put(store, name, text)).every(Boolean);
}

export function restore(name: string): string | null {
  const [own, last] = STORES.map((store) => attempt(() => window[store].getItem(nameOf(name))));
  // From here on, another window's work does not reach this one.
  if (!own && last) put("sessionStorage", name, last);
  return own ?? last ?? null;
}
