// What the page can ask the engine. calls.ts answers.
import type { Grid } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";

export type Json = Record<string, unknown>;

export interface Solved {
  solvable: true;
  presses: Grid;
  total: number;
  optimal: boolean;
  lowerBound: number;
  /** The number of solutions, as "2^32" and in decimal; the latter is empty if it is vast. */
  factored: string;
  count: string;
}

export interface Unsolvable {
  solvable: false;
  proof: Grid;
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
}

/** Each name's question and answer. */
interface Calls {
  read: [ReadQuestion, { board: Grid; flip: boolean; notes: string[] }];
  stencil: [{ name: string }, { weights: Grid | null }];
  buttons: [{ text: string; lights: number }, { lights: number[][] }];
  solve: [{ puzzle: Puzzle; fewest?: boolean; seconds?: number }, Solved | Unsolvable];
  apply: [{ puzzle: Puzzle; presses: Grid }, { board: Grid; solved: boolean }];
  generate: [
    { puzzle: Puzzle; presses: number | "max"; seed: number; seconds: number },
    { board: Grid },
  ];
  games: [Record<string, never>, { examples: string[] }];
  game: [{ game: string }, { name: string; dimensions: number }];
  solveCoins: [{ game: string; position: Grid }, CoinAnswer];
  turnCoins: [{ game: string; position: Grid; move: Grid }, { position: Grid }];
}

export type Name = keyof Calls;
export type Question<N extends Name> = Calls[N][0];
export type Answer<N extends Name> = Calls[N][1];
export type Ask = <N extends Name>(name: N, question: Question<N>) => Promise<Answer<N>>;

export type Fault = "input" | "limit" | "engine";

export class EngineError extends Error {
  readonly fault: Fault;
  /** The message without its place in the text that was read. */
  readonly reason: string;

  constructor(fault: Fault, message: string, reason = message) {
    super(message);
    this.fault = fault;
    this.reason = reason;
  }
}

/** To the worker, one at a time. */
export interface Request {
  /** "ask" takes a JSON question as it is, and gives its answer or its error. */
  name: Name | "ask";
  question: unknown;
}

/** From the worker: any amount of progress, then an answer or a fault. */
export type Reply =
  { progress: number } | { answer: unknown } | { fault: Fault; message: string; reason?: string };
