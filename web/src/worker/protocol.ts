// What the page can ask the engine. calls.ts answers.
import type { Passage, Picture, PictureBoard } from "xorboard";
import type { Grid, Size } from "../puzzle/grid.ts";
import type { Moves, Press } from "../puzzle/presses.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { CoinMove } from "../state/coins.ts";
import type { HeapMove, Heaps } from "../state/heaps.ts";

export type Json = Record<string, unknown>;

export interface Solved extends Moves {
  solvable: true;
  total: number;
  optimal: boolean;
  lowerBound: number;
  /** The number of solutions, as "2^32" and in decimal; the latter is empty if it is vast. */
  factored: string;
  count: string;
}

export interface Unsolvable {
  solvable: false;
  /** Null where only a search shows it. */
  proof: Grid | null;
}

/** A board, and a shortest way to solve it. */
export interface Generated extends Moves {
  board: Grid;
  total: number;
}

export interface GameFacts {
  name: string;
  dimensions: number;
  live: "H" | "T";
}

export interface GameAnswer<Move> {
  grundy: string;
  /** The Grundy value of each heap, or of each coin alone. */
  values: string[];
  /** A winning move, or any in a lost position. Null if the game is over. */
  move: Move | null;
}

export interface HeapAnswer extends GameAnswer<HeapMove> {
  /** For each heap, what a move can leave of it, the most first. */
  options: Heaps[][];
}

export interface ReadQuestion {
  text: string;
  /** A goal may hold "?". */
  as?: "board" | "goal";
  longestSide: number;
  /** If it is given, the message for a value that is too large points to it. */
  states?: number;
  lit?: string | null;
  empty?: string | null;
  marks?: string | null;
  size?: string | null;
  from?: string | null;
  high_first?: boolean;
  base?: number | null;
  field?: string | null;
  /** The coin game, which says whether H or T is live. */
  game?: string;
}

export type Crop = PictureBoard["crop"];

/** What is known of where a grid lies in a picture, and of its rows and columns. */
export interface GridClues {
  crop?: Crop;
  size?: Size;
}

/** The likeliest reading of a picture, and what is unsure in it. */
export interface Draft extends Pick<PictureBoard, "crop" | "colors"> {
  /** Each cell's place among the colours. */
  board: Grid;
  doubtful: number[];
  /** Whether each colour's place is known to be its value. */
  litKnown: boolean;
  gridKnown: boolean;
  otherGrids: Required<GridClues>[];
}

/** Each name's question and answer. */
interface Calls {
  read: [ReadQuestion, { board: Grid; layers: number | null; flip: boolean; notes: string[] }];
  /** With the level's own rules, and the classic ones where it names none. */
  readLevel: [ReadQuestion, { puzzle: Puzzle; notes: string[] }];
  /** Null if no grid is found. */
  picture: [GridClues & { picture: Picture; states: number }, Draft | null];
  stencil: [{ name: string }, { weights: Grid | null }];
  buttons: [{ text: string; lights: number }, { steps: number[][] }];
  solve: [{ puzzle: Puzzle; fewest?: boolean; seconds?: number }, Solved | Unsolvable];
  /** There is no press at a dead end. Null if no sure hint was found in time. */
  hint: [{ puzzle: Puzzle; seconds: number }, { press: Press | null; total: number } | null];
  apply: [{ puzzle: Puzzle; moves: Moves }, { board: Grid; solved: boolean }];
  explain: [{ puzzle: Puzzle }, { passages: Passage[] }];
  hardest: [{ puzzle: Puzzle; seed: number; seconds: number }, Generated];
  /** Two different levels of so many presses; or none, if two are not found. */
  twoLevels: [{ puzzle: Puzzle; seed: number; seconds: number; presses: number }, Generated[]];
  games: [Record<string, never>, { examples: string[] }];
  game: [{ game: string }, GameFacts];
  solveCoins: [{ game: string; position: Grid }, GameAnswer<CoinMove>];
  turnCoins: [{ game: string; position: Grid; move: CoinMove }, { position: Grid }];
  solveHeaps: [{ game: string; heaps: Heaps }, HeapAnswer];
  heapMoves: [{ game: string; size: number }, { moves: Heaps[] }];
}

export type Name = keyof Calls;
export type Question<N extends Name> = Calls[N][0];
export type Answer<N extends Name> = Calls[N][1];
export type Ask = <N extends Name>(name: N, question: Question<N>) => Promise<Answer<N>>;

/** The last three are the engine's own: it did not arrive, cannot run here, or broke down. */
export type Fault = "input" | "limit" | "download" | "browser" | "crash";

export class EngineError extends Error {
  readonly fault: Fault;
  /** Those that its words mention. */
  readonly parameters: readonly string[];

  constructor(fault: Fault, message: string, parameters: readonly string[] = []) {
    super(message);
    this.fault = fault;
    this.parameters = parameters;
  }

  get isOfTheEngine(): boolean {
    return this.fault !== "input" && this.fault !== "limit";
  }
}

/** To the worker, one at a time. */
export interface Request {
  name: Name;
  question: unknown;
}

/** From the worker: any amount of progress, then an answer or a fault. */
export type Reply =
  | { progress: number }
  | { answer: unknown }
  | { fault: Fault; message: string; parameters?: string[] };
