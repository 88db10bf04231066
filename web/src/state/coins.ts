// What the Coins tab holds.
import { mapped, spell } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import type { GameFacts } from "../worker/protocol.ts";
import { gameOf } from "./match.ts";
import type { GameValue } from "./match.ts";
import { faultsOf } from "./numbers.ts";
import type { Faults, Typos } from "./numbers.ts";
import { cut, overwritten, sheetOf } from "./sheet.ts";
import type { Sheet } from "./sheet.ts";

export const LONGEST_COIN_SIDE = 40;
const SIDE = { least: 1, most: LONGEST_COIN_SIDE };
export const COIN_LIMITS = { length: SIDE, rows: SIDE, cols: SIDE };

/** The coins that it turns. */
export type CoinMove = readonly number[];

export interface CoinsValue extends GameValue<Grid, CoinMove> {
  /** What the engine last made of a game's text. It is this game's only if `text` is the same. */
  readonly facts: GameFacts & { readonly text: string };
  /** Games on a row and games on a grid each have their position, with 1 for a live coin. */
  readonly row: Sheet;
  readonly length: number;
  readonly grid: Sheet;
  readonly rows: number;
  readonly cols: number;
  readonly typos: Typos;
}

export const FIRST_COINS: CoinsValue = {
  choice: "mock-turtles",
  expression: "mock-turtles",
  facts: { text: "mock-turtles", name: "mock-turtles", dimensions: 1, live: "H" },
  row: sheetOf({ rows: 1, cols: 8, cells: Int16Array.of(0, 1, 1, 0, 1, 0, 1, 1) }),
  length: 8,
  grid: sheetOf({
    rows: 5,
    cols: 5,
    cells: Int16Array.from({ length: 25 }, (_, i) => +(i % 3 > 0)),
  }),
  rows: 5,
  cols: 5,
  typos: {},
  match: null,
  chosen: null,
  hinted: false,
};

export const isKnown = (value: CoinsValue) => value.facts.text === gameOf(value);
export const isOnRow = ({ facts }: CoinsValue) => facts.dimensions === 1;

export function startOf(value: CoinsValue): Grid {
  const { row, length, grid, rows, cols } = value;
  if (isOnRow(value)) return cut(row, { layers: 1, rows: 1, cols: length });
  return cut(grid, { layers: 1, rows, cols });
}

export function withStart(value: CoinsValue, start: Grid): CoinsValue {
  const { rows, cols } = start;
  if (isOnRow(value))
    return { ...value, row: overwritten(value.row, sheetOf(start)), length: cols };
  return { ...value, grid: overwritten(value.grid, sheetOf(start)), rows, cols };
}

export const coinsKey = (value: CoinsValue) => `${gameOf(value)} ${spell(startOf(value))}`;

/** Heads stay heads, so where the game has the other face live, the dead coins come alive. */
export function withFacts(value: CoinsValue, facts: CoinsValue["facts"]): CoinsValue {
  if (facts.live === value.facts.live) return { ...value, facts };
  const other = (sheet: Sheet) => sheetOf(mapped(sheet, (live) => 1 - live));
  const start = withStart(value, startOf(value));
  return { ...start, facts, row: other(start.row), grid: other(start.grid) };
}

export function coinFaults(value: CoinsValue): Faults {
  return faultsOf(value.typos, isOnRow(value) ? ["length"] : ["rows", "cols"], COIN_LIMITS);
}
