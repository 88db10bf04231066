// From the pixels inside a frame to a board that a player can correct.
import type { Picture } from "xorboard";
import { at, filled } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";
import type { Ask } from "./worker/protocol.ts";

export interface Reading {
  /** Each cell's group of colours, darkest first. */
  readonly groups: Grid;
  readonly colors: readonly (readonly number[])[];
  /** The value that each group stands for. */
  readonly values: readonly number[];
  readonly doubtful: ReadonlySet<number>;
  /** The player's own values, by cell. */
  readonly corrected: ReadonlyMap<number, number>;
  readonly notes: readonly string[];
}

/** A level need not show every state, so fewer colours are tried where there are too few. */
export async function readScreenshot(
  ask: Ask,
  picture: Picture,
  size: Size,
  states: number,
): Promise<Reading> {
  const corrected = new Map<number, number>();
  for (let colors = states; colors >= 2; colors--) {
    const seen = await ask("picture", { picture, ...size, states: colors });
    if (!seen) continue;
    const notes = [];
    if (colors < states) notes.push(`Only ${colors} colours were found, so check their values.`);
    if (seen.oblong)
      notes.push("The frame’s cells are not square, so check it, and the rows and columns.");
    const values = seen.colors.map((_, group) => group);
    const doubtful = new Set(seen.doubtful);
    return { groups: seen.board, colors: seen.colors, values, doubtful, corrected, notes };
  }
  const notes = ["Every cell has the same colour, and is taken as lit."];
  return {
    groups: filled(size, 0),
    colors: [],
    values: [1],
    doubtful: new Set(),
    corrected,
    notes,
  };
}

/** Keeps the order of colours from the `last` reading, and the corrections of an `earlier` of this size. */
export function withChoicesOf(
  fresh: Reading,
  earlier: Reading | undefined,
  last: Reading | undefined,
): Reading {
  const values = last?.values.length === fresh.values.length ? last.values : fresh.values;
  const corrected =
    earlier && String(earlier.values) === String(values) ? earlier.corrected : fresh.corrected;
  return { ...fresh, values, corrected };
}

export function boardOf({ groups, values, corrected }: Reading): Grid {
  return {
    ...groups,
    cells: groups.cells.map((group, index) => corrected.get(index) ?? values[group] ?? 0),
  };
}

export function withNextInCell(reading: Reading, index: number, states: number): Reading {
  const next = (at(boardOf(reading), index) + 1) % states;
  return { ...reading, corrected: new Map(reading.corrected).set(index, next) };
}

/** Any colour that had the next value takes this one's, and so do the corrected cells. */
export function withNextForColor(reading: Reading, group: number, states: number): Reading {
  const old = reading.values[group] ?? 0;
  const next = (old + 1) % states;
  const swapped = (value: number) => (value === old ? next : value === next ? old : value);
  const corrected = new Map(
    [...reading.corrected].map(([index, value]) => [index, swapped(value)]),
  );
  return { ...reading, values: reading.values.map(swapped), corrected };
}
