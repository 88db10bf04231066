// Options have the names of the program's flags, and answers the keys of its JSON. Rows, columns
// and lights count from 0 in lists, and from 1 in text.

export type Json = Record<string, unknown>;

/** A value, or null for a hole. */
export type Cell = number | boolean | null;
type Row<T> = readonly T[] | (ArrayLike<number> & ArrayBufferView);
type Cells<T> = Row<T> | readonly Row<T>[] | readonly (readonly Row<T>[])[];

/** Rows, one row, or a solid's layers; or text, such as "010/111/010" or the size "5x5"; or a mask. */
export type Board = Cells<Cell | bigint> | string | number | bigint;
/** A solid's layers lie one below another. */
export type Rows = (number | null)[][];
/** Text may be such as "1e6" or "2^64". */
export type Whole = number | bigint | string;
export type Lists = string | readonly Row<number | bigint>[];
/** A choice that editors offer, where any other text may be given too. */
type Named<T extends string> = T | (string & Record<never, never>);

export interface LoadOptions {
  /** xorboard/engine.wasm as bytes or a WebAssembly.Module, in place of the copy in the code. */
  wasm?: object;
}

/** An error or a note. */
export interface Message {
  kind: string;
  /** The option that it is about. */
  parameter: string | null;
  message: string;
  /** In that option's text, from 1. */
  place: { line: number; column: number | null } | null;
  /** The message, cut where it mentions an option, so that you can put your own names there. */
  parts: (string | { parameter: string; value: string | null })[];
}

export interface Noted {
  /** What was skipped or assumed in reading text, if anything was. */
  notes?: Message[];
}

export interface Callbacks {
  /** Runs now and then in long work. To end the work, throw: the exception passes to the caller. */
  onProgress?: (fraction: number, phase: string) => void;
  /** Told of what was skipped or assumed in reading text. */
  onNote?: (note: Message) => void;
}

export interface Options extends Callbacks {
  /** In bytes, or such as "200M". It is 1 GiB at most. */
  memory_limit?: Whole;
}

export interface TextOptions extends Options {
  /** The leading lines to drop, or those and the leading fields of each other line. */
  skip?: number | readonly [number, number];
}

export interface ReadOptions extends TextOptions {
  lit?: string;
  marks?: string;
  empty?: "off" | "hole";
  size?: number | string | readonly number[];
  from?: "cells" | "bits" | "row-bits" | "indices" | "pairs";
  high_first?: boolean;
  base?: 0 | 1;
  field?: string;
}

export interface PuzzleOptions extends ReadOptions {
  /** A name, or a stencil. */
  rule?:
    | Named<"plus" | "knight" | "king" | "diagonal" | "neighbors" | "hex" | "cross" | "triangle">
    | Cells<number>;
  states?: number;
  wrap?: "none" | "horizontal" | "vertical" | "both" | "all" | "cube";
  layers?: number;
  /** In a board, "?" is any value. */
  goal?: Named<"off" | "on" | "same"> | Cells<Cell | "?">;
  locked?: Board;
  /** In place of a rule, the lights that each button advances. */
  buttons?: Lists;
  /** In place of a grid, the edges. */
  graph?: Lists;
  directed?: boolean;
  /** In place of a rule, a row for each light and a column for each button. */
  matrix?: Board;
  /** In place of a rule, a row for each button and a step for each light. */
  effects?: Board;
}

export interface CountOptions extends PuzzleOptions {
  mod?: Whole;
}

export interface SolveOptions extends CountOptions {
  /** Searches for the fewest presses even past 2^20 solutions, for `time_limit` seconds. */
  fewest?: boolean;
  time_limit?: number;
  cost?: Board;
  only_lit?: boolean;
}

export interface ApplyOptions extends PuzzleOptions {
  /** The presses are then a list of [row, column], in order. */
  only_lit?: boolean;
}

export interface GenerateOptions extends PuzzleOptions {
  /** The length of the shortest solution, or a range such as "3..7". */
  presses?: number | Named<"max">;
  seed?: Whole;
  number?: number;
  distinct?: boolean;
  unsolvable?: boolean;
  time_limit?: number;
}

/** Under these the presses are one list, and not rows. */
export type Listed = { buttons: Lists } | { graph: Lists } | { matrix: Board } | { effects: Board };

export interface Solution<Presses = number[][]> extends Noted {
  solvable: boolean;
  /** The number of solutions; null past 100,000 digits. */
  count: bigint | null;
  /** The same as [prime, exponent] pairs. An exponent past 2^53 is text. */
  factors: [number, number | string][] | null;
  /** Where the states are a prime, the count is that to this power. Past 2^53 it is text. */
  nullity: number | string | null;
  /** How often to press each button; null if there is no solution. */
  presses: Presses | null;
  total: number | null;
  /** Whether no solution is shorter, or with `cost` cheaper. */
  optimal: boolean;
  lower_bound: number | null;
  /** If there is no solution, weights of lights whose sum no press changes. */
  proof: Rows | null;
  /** With `only_lit`, the presses in order. */
  sequence?: [number, number][] | null;
  cost?: number | null;
}

export interface Hint {
  solvable: boolean;
  /** [row, column], and where presses are one list [0, index]. Null if the board is solved, or cannot be. */
  press: [number, number] | null;
  /** The presses to the end, this one among them. */
  total: number | null;
}

export interface Level<Presses = number[][]> {
  board: Rows;
  presses: Presses | null;
  total: number | null;
  /** With "max": whether it is proved the hardest, and a length that no level passes. */
  optimal?: boolean;
  upper_bound?: number;
  proof?: Rows | null;
}

/** As in a canvas's ImageData: four bytes for a pixel. */
export interface Picture {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export interface PictureOptions extends Options {
  /** The rows and columns, which divide the rectangle evenly. */
  size: number | string | readonly [number, number];
  /** "X,Y,WIDTH,HEIGHT" in pixels; by default the whole picture. */
  crop?: string;
  states?: number;
  /** Each state's, as in "#202020,#ffcc00". By default the darkest is 0. */
  colors?: string;
}

export interface PictureBoard {
  board: number[][];
  /** The colour that stood for each state. */
  colors: [red: number, green: number, blue: number][];
  doubtful: [row: number, column: number][];
}

export interface GameOptions extends TextOptions {
  /** A name or an expression, such as "mock-turtles" or "subtract(1,3,4)". */
  game?: string;
}

export interface CoinOptions extends GameOptions, ReadOptions {
  live?: "H" | "T";
  /** The live coins, where the position is null. */
  at?: Lists | Row<number | bigint>;
}

/** Its place on each axis. One past 2^53 is text. */
export type Coin = (number | string)[];

export interface CoinSolution extends Noted {
  winner: "first" | "second";
  /** Null past 100,000 digits. */
  grundy: bigint | null;
  /** The coins of a winning move. Past a million, `move_runs` stands in its place. */
  move?: Coin[] | null;
  move_runs?: [first: number | string, last: number | string][][][];
}

export type Heaps = string | Row<number | bigint>;

export interface HeapSolution extends Noted {
  winner: "first" | "second";
  grundy: bigint;
  /** A size past 2^53 is text. */
  move: { heap: number; leaves: (number | string)[] } | null;
}
