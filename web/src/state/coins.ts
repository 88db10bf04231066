// What the Coins tab holds.
import { filled, spell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import type { GameFacts } from "../worker/protocol.ts";
import type { Match } from "./match.ts";
import { faultsOf } from "./numbers.ts";
import type { Faults, Typos } from "./numbers.ts";
import { cut, overwritten, sheetOf } from "./sheet.ts";
import type { Sheet } from "./sheet.ts";

export const LONGEST_COIN_SIDE = 40;
const SIDE = { least: 1, most: LONGEST_COIN_SIDE };
export const COIN_LIMITS = { length: SIDE, rows: SIDE, cols: SIDE };

export interface CoinsValue {
  /** A game of the menu, or "" for the expression. */
  readonly choice: string;
  readonly expression: string;
  /** What the engine last made of a game's text. It is this game's only if `text` is the same. */
  readonly facts: GameFacts & { readonly text: string };
  /** Games on a row and games on a grid each have their position. */
  readonly row: Sheet;
  readonly length: number;
  readonly grid: Sheet;
  readonly rows: number;
  readonly cols: number;
  readonly typos: Typos;
  readonly match: Match<Grid> | null;
  /** The coins of the player's move, and whether they are hinted at or put to the engine. */
  readonly chosen: readonly number[];
  readonly stage: "choosing" | "hinted" | "offered";
}

export const FIRST_COINS: CoinsValue = {
  choice: "mock-turtles",
  expression: "mock-turtles",
  facts: { text: "mock-turtles", name: "mock-turtles", dimensions: 1, live: "H" },
  row: sheetOf({ rows: 1, cols: 8, cells: Int16Array.of(0, 1, 1, 0, 1, 0, 1, 1) }),
  length: 8,
  grid: sheetOf(filled({ rows: 5, cols: 5 }, 1)),
  rows: 5,
  cols: 5,
  typos: {},
  match: null,
  chosen: [],
  stage: "choosing",
};

export const gameOf = ({ choice, expression }: CoinsValue) => choice || expression;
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

export function coinMatchOf(value: CoinsValue): Match<Grid> | null {
  return value.match?.key === coinsKey(value) ? value.match : null;
}

export function withCoinMatch(value: CoinsValue, match: Match<Grid> | null): CoinsValue {
  return { ...value, match, chosen: [], stage: "choosing" };
}

export function coinFaults(value: CoinsValue): Faults {
  return faultsOf(value.typos, isOnRow(value) ? ["length"] : ["rows", "cols"], COIN_LIMITS);
}
