// From the pixels inside a frame to a board that a player can correct.
import type { Picture } from "xorboard";
import { at, filled } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";
import { sentence } from "./words/plain.ts";
import { EngineError } from "./worker/protocol.ts";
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
    try {
      const seen = await ask("picture", { picture, ...size, states: colors });
      const fewer =
        colors < states ? [`Only ${colors} colours were found, so check their values.`] : [];
      // The doubtful cells are marked, and need no list.
      const others = seen.notes.filter((note) => !/row \d+, column/.test(note)).map(sentence);
      const values = seen.colors.map((_, group) => group);
      return {
        groups: seen.board,
        colors: seen.colors,
        values,
        doubtful: new Set(seen.doubtful),
        corrected,
        notes: [...fewer, ...others],
      };
    } catch (error) {
      if (!(error instanceof EngineError && error.message.includes("have only"))) throw error;
    }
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
