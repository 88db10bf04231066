import { requireObject, startEngine } from "./engine.ts";
import { XorboardError } from "./error.ts";
import type * as T from "./types.ts";
import type { Json } from "./types.ts";

export { XorboardError };
export type * from "./types.ts";

/** Each call but `ask` throws XorboardError for a question that has no answer. */
export interface Xorboard {
  /** The presses that solve a board, or the proof that none do. */
  solve(board: T.Board, options: T.SolveOptions & T.Listed): T.Solution<number[]>;
  solve(board: T.Board, options?: T.SolveOptions): T.Solution;
  /** The next press. Following hints always leads to the goal. */
  hint(board: T.Board, options?: T.HintOptions): T.Hint;
  /** A method by which a person can solve the puzzle. */
  explain(board: T.Board, options: T.ExplainOptions & T.Listed): T.Explanation<number[]>;
  explain(board: T.Board, options?: T.ExplainOptions): T.Explanation;
  /** The number of solutions. Past 100,000 digits it needs `mod`. */
  count(board: T.Board, options?: T.CountOptions): bigint;
  /** The board after the presses; or where they are null, after the option `press`. */
  apply(
    board: T.Board,
    presses: T.Board | null,
    options?: T.ApplyOptions,
  ): { board: T.Rows; solved: boolean } & T.Noted;
  /** Levels of this size. The same `seed` gives the same ones, and it is 0 unless you set it. */
  generate(size: T.Board, options: T.GenerateOptions & T.Listed): T.Level<number[]>[];
  generate(size: T.Board, options?: T.GenerateOptions): T.Level[];
  /** The board that a screenshot shows. Any doubt is an error. */
  readPicture(picture: T.Picture, options?: T.PictureOptions): T.PictureBoard;
  /** The same with its doubts, for a person to correct. Only a picture with no grid is an error. */
  draftPicture(picture: T.Picture, options?: T.PictureOptions): T.PictureDraft;
  /** A copy of the picture's pixels, with a disc on each cell to press. */
  drawPresses(
    picture: T.Picture,
    seen: T.PictureBoard,
    presses: T.Rows,
  ): Uint8ClampedArray<ArrayBuffer>;
  coins: {
    /** In a position, 1 is a live coin. */
    solve(position: T.Board | null, options?: T.CoinOptions): T.CoinSolution;
    /** The number of winning moves. */
    count(position: T.Board | null, options?: T.CoinOptions): bigint;
  };
  heaps: {
    solve(heaps: T.Heaps, options?: T.HeapsSolveOptions): T.HeapSolution;
    /** The number of winning moves. */
    count(heaps: T.Heaps, options?: T.GameOptions): bigint;
  };
  /** Who wins several games side by side. Each part is "GAME:POSITION". */
  sum(parts: T.Texts, options?: T.SumOptions): T.SumSolution;
  /** The law of a list or a grid of whole numbers. */
  guess(values: T.Integers, options?: T.GuessOptions): T.Guess;
  /** Any JSON question, with its answer or its {"error"} just as `xorboard ask` gives them. */
  ask(question: { command: string } & Json, callbacks?: T.Callbacks): Json;
}

const big = (digits: unknown) => (digits === null ? null : BigInt(digits as string));

function countOf({ count }: Json): bigint {
  if (count !== null) return BigInt(count as string);
  const message = "the count has over 100,000 digits; `ask` gives what else is known of it";
  throw new XorboardError({ kind: "limit", message });
}

/** Starts an engine. Its calls run on the calling thread, so give long work to a worker. */
export async function load(options: T.LoadOptions = {}): Promise<Xorboard> {
  const [exchange, draw] = await startEngine(options);

  function answer(question: Json, given: T.Options = {}, picture?: T.Picture): Json {
    requireObject(given, "the options");
    const twice = Object.keys(question).find((key) => (given as Json)[key] != null);
    if (twice !== undefined) {
      const message = `"${twice}" is an argument of this call, and no option`;
      throw new XorboardError({ kind: "input", parameter: twice, message });
    }
    const flags = { ...given, onNote: undefined, onProgress: undefined };
    const found = exchange({ ...flags, ...question }, given, picture);
    if (found.error) throw new XorboardError(found.error as T.Message);
    return found;
  }

  function winnerOf(command: string, board: unknown, given?: T.Options): unknown {
    const found = answer({ command, board }, given);
    return { ...found, grundy: big(found.grundy) };
  }

  function seenIn(pixels: T.Picture, draft: boolean, given?: T.Options): unknown {
    const { picture, ...rest } = answer({ command: "read", draft }, given, pixels);
    return { ...(picture as Json), ...rest };
  }

  return {
    solve(board: T.Board, given?: T.SolveOptions) {
      const found = answer({ command: "solve", board }, given);
      return { ...found, count: big(found.count) } as T.Solution<never>;
    },
    hint: (board, given) => answer({ command: "hint", board }, given) as never,
    explain: (board: T.Board, given?: T.ExplainOptions) =>
      answer({ command: "explain", board }, given) as never,
    count: (board, given) => countOf(answer({ command: "count", board }, given)),
    apply: (board, presses, given) => answer({ command: "apply", board, presses }, given) as never,
    generate: (board: T.Board, given?: T.GenerateOptions) =>
      answer({ command: "generate", board }, given).levels as never,
    readPicture: (picture, given) => seenIn(picture, false, given) as T.PictureBoard,
    draftPicture: (picture, given) => seenIn(picture, true, given) as T.PictureDraft,
    drawPresses: draw,
    coins: {
      solve: (position, given) => winnerOf("coins solve", position, given) as T.CoinSolution,
      count: (board, given) => countOf(answer({ command: "coins count", board }, given)),
    },
    heaps: {
      solve: (heaps, given) => winnerOf("heaps solve", heaps, given) as T.HeapSolution,
      count: (board, given) => countOf(answer({ command: "heaps count", board }, given)),
    },
    sum: (parts, given) => winnerOf("sum", parts, given) as T.SumSolution,
    guess(board, given) {
      const found = answer({ command: "guess", board }, given);
      return { ...found, values: (found.values as unknown[]).map(big) } as T.Guess;
    },
    ask(question, callbacks = {}) {
      requireObject(question, "a question");
      requireObject(callbacks, "the callbacks");
      return exchange(question, callbacks);
    },
  };
}
