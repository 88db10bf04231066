// What the page can ask the engine. calls.ts answers.
import type { Picture, PictureBoard } from "xorboard";
import type { Grid } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";
import type { HeapMove, Heaps } from "../state/heaps.ts";

export type Json = Record<string, unknown>;

export interface Solved {
  solvable: true;
  presses: Grid;
  /** Where only lit cells can be pressed, the buttons in their order. */
  sequence: number[] | null;
  total: number;
  optimal: boolean;
  lowerBound: number;
  /** The number of solutions, as "2^32" and in decimal; the latter is empty if it is vast. */
  factored: string;
  count: string;
}

export interface Unsolvable {
  solvable: false;
  /** Null where presses would solve it, but not on lit cells alone. */
  proof: Grid | null;
}

export interface GameFacts {
  name: string;
  dimensions: number;
  live: "H" | "T";
}

export interface HeapAnswer {
  grundy: string;
  /** Each heap's Grundy value. */
  values: string[];
  /** A winning move, or any in a lost position. Null if the game is over. */
  move: HeapMove | null;
}

export interface CoinAnswer {
  grundy: string;
  /** Each lone coin's Grundy value. */
  values: string[];
  /** A winning move, or any in a lost position. Null if the game is over. */
  move: Grid | null;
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
  /** Under "same" with two states, either mark may be the lit one. */
  goal?: "same" | null;
  /** The coin game, which says whether H or T is live. */
  game?: string;
}

/** Each name's question and answer. */
interface Calls {
  read: [ReadQuestion, { board: Grid; layers: number | null; flip: boolean; notes: string[] }];
  /** Null if the cells have fewer colours than that. */
  picture: [
    { picture: Picture; rows: number; cols: number; states: number },
    (Pick<PictureBoard, "colors"> & { board: Grid; doubtful: number[]; oblong: boolean }) | null,
  ];
  stencil: [{ name: string }, { weights: Grid | null }];
  buttons: [{ text: string; lights: number }, { lights: number[][] }];
  solve: [{ puzzle: Puzzle; fewest?: boolean; seconds?: number }, Solved | Unsolvable];
  /** There is no button at a dead end. Null if no sure hint was found in time. */
  hint: [{ puzzle: Puzzle; seconds: number }, { button: number | undefined; total: number } | null];
  apply: [{ puzzle: Puzzle; presses: Grid }, { board: Grid; solved: boolean }];
  hardest: [
    { puzzle: Puzzle; seed: number; seconds: number },
    { board: Grid; presses: Grid; total: number },
  ];
  games: [Record<string, never>, { examples: string[] }];
  game: [{ game: string }, GameFacts];
  solveCoins: [{ game: string; position: Grid }, CoinAnswer];
  turnCoins: [{ game: string; position: Grid; move: Grid }, { position: Grid }];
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

  constructor(fault: Fault, message: string) {
    super(message);
    this.fault = fault;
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
export type Reply = { progress: number } | { answer: unknown } | { fault: Fault; message: string };
