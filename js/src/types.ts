// Options have the names of the program's flags, and answers the keys of its JSON. Rows, columns
// and lights count from 0 in lists, and from 1 in text.
import type * as O from "./options.ts";

export type * from "./options.ts";

export type Json = Record<string, unknown>;

/** A value, or null for a hole. */
export type Cell = number | boolean | null;
type Row<T> = readonly T[] | (ArrayLike<number> & ArrayBufferView);
type Cells<T> = Row<T> | readonly Row<T>[] | readonly (readonly Row<T>[])[];

/** Rows, one row, or a solid's layers; or text, such as "010/111/010" or the size "5x5"; or a mask. */
export type Board = Cells<Cell | bigint | string> | string | number | bigint;
/** A solid's layers lie one below another. */
export type Rows = (number | null)[][];
/** Text may be such as "1e6" or "2^64". */
export type Whole = number | bigint | string;
export type Lists = string | readonly Row<number | bigint>[];
export type Texts = string | readonly string[];
export type Integers = string | Row<Whole> | readonly Row<Whole>[];
export type Numbers = Whole | Row<number | bigint>;

export interface LoadOptions {
  /** xorboard/engine.wasm as bytes or a WebAssembly.Module, in place of the copy in the code. */
  wasm?: object;
}

/** An error or a note. */
export interface Message {
  kind: string;
  /** A lasting name, on a message that a program may want to tell apart. */
  code?: string | undefined;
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

export type Options = O.InfoOptions;
export type PuzzleOptions = O.QuietOptions;
export type CoinOptions = O.CoinsSolveOptions;
export type GameOptions = O.HeapsCountOptions;
export type PictureOptions = Callbacks &
  Pick<O.ReadOptions, "size" | "crop" | "states" | "lit" | "colors">;

/** Under these the presses are one list, and not rows. */
export type Listed = { buttons: Lists } | { graph: Lists } | { matrix: Board } | { effects: Board };

/** Where presses are one list, the row is 0. */
export type Press = [row: number, column: number] | [row: number, column: number, backwards: -1];

export interface Solution<Presses = number[][]> extends Noted {
  solvable: boolean;
  /** The number of solutions; null past 100,000 digits. */
  count: bigint | null;
  /** The same as [prime, exponent] pairs. An exponent past 2^53 is text. */
  factors: [number, number | string][] | null;
  /** Where the states are a prime, the count is that to this power. Past 2^53 it is text. */
  nullity: number | string | null;
  /** The method that answered, such as "chase". */
  method: string;
  /** How often to press each button; null if there is no solution. */
  presses: Presses | null;
  total: number | null;
  /** Whether no solution is shorter, or with `cost` cheaper. */
  optimal: boolean;
  lower_bound: number | null;
  /** If there is no solution, weights of lights whose sum no press changes. */
  proof: Rows | null;
  /** With `only_lit` or `ends`, the presses in order. With `ends` nothing is counted. */
  sequence?: Press[] | null;
  /** Those of the vertices or the buttons, if they have any. */
  names?: string[];
  cost?: number | null;
}

export interface Hint extends Noted {
  solvable: boolean;
  /** Null if the board is solved, or cannot be. */
  press: Press | null;
  /** The presses to the end, this one among them. */
  total: number | null;
  /** Whether no solution is shorter, or with `cost` cheaper. */
  optimal: boolean;
}

export interface Level<Presses = number[][]> {
  board: Rows;
  presses: Presses | null;
  total: number | null;
  /** With "max": whether it is proved the hardest, and a length that no level passes. */
  optimal?: boolean;
  upper_bound?: number;
  proof?: Rows | null;
  sequence?: Press[];
}

export interface Explanation<Presses = number[][]> extends Noted {
  /** In order: press the button until the light is at its goal. */
  steps: { light: Press; button: Press }[];
  /** The lights that may be wrong after the steps. */
  checks: Press[];
  /** Where the checks are `left`, make the presses and do the steps again. */
  table: { left: number[]; presses: Presses; raise?: number }[];
  /** Whether the table has every leftover. If not, each row mends its first wrong check. */
  complete: boolean;
  /** A board can be solved just when each weighted sum is the goal's. */
  tests: number[][][];
  /** For a board that is more than a size: the steps or a row of the table, and what they leave. */
  stages?: { row: number | null; presses: Presses; board: Rows }[];
  solvable?: boolean;
  /** The method in words and pictures. */
  passages: Passage[];
}

/** A table has two figures for each row, and its header first. */
export interface Passage {
  kind: "heading" | "paragraph" | "list" | "figures" | "table";
  /** Cells come row by row, and a hole has no text. */
  figures: { words: string; cols: number; cells: [text: string, lit: boolean][] }[];
}

/** As in a canvas's ImageData: four bytes for a pixel. */
export interface Picture {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export interface PictureBoard extends Noted {
  board: number[][];
  /** Where the board lies, in pixels. */
  crop: [x: number, y: number, width: number, height: number];
  /** The colour that stood for each state, such as "#ffcc00". */
  colors: string[];
}

/** The likeliest reading of a picture, and what a person should check in it. */
export interface PictureDraft extends PictureBoard {
  /** The cells whose state is a guess. */
  doubtful: [row: number, column: number][];
  /** If false, the darkest colour is 0, and there may be fewer colours than states. */
  lit_known: boolean;
  /** False if there are other grids, if this one is tiny, or if the board may reach further. */
  grid_known: boolean;
  /** The grids that may as well be the board. */
  other_grids: [rows: number, columns: number, ...crop: PictureBoard["crop"]][];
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

export type Heaps = Numbers;

export interface Outcome<Move> extends Noted {
  winner: "first" | "second";
  /** Null in misère play, and for a far position of Wythoff's game that is won. */
  grundy: bigint | null;
  move: Move | null;
  /** With `all_moves`, every winning move. */
  moves?: Move[];
}

/** A size past 2^53 is text. */
export type HeapSolution = Outcome<{ heap: number; leaves: (number | string)[] }>;

/** A position is that part's afterwards; in Hackenbush, it is the edge that is cut. */
export type SumSolution = Outcome<{ part: number; position: string }>;

export interface Guess extends Noted {
  /** `checked` is how many values it was compared with. */
  law: { kind: string; text: string; proved: boolean; checked: number } | null;
  /** The law's values at the places of `at`; null where it does not tell, or is too long. */
  values: (bigint | null)[];
}
