// What the page needs, as questions to the package. This runs in the worker.
import { XorboardError } from "xorboard";
import type { Callbacks, Message, Xorboard } from "xorboard";
import { ANY, HOLE, filled, marked, spell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { pressSize } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import type { HeapMove, Heaps } from "../state/heaps.ts";
import { EngineError } from "./protocol.ts";
import type { Answer, GameFacts, Json, Name, Question } from "./protocol.ts";

/** Each search for a level that fails takes seconds, so the next is this many times shorter. */
const SHORTER = 8;

interface Asker {
  xb: Xorboard;
  callbacks: Callbacks;
  /** Those that `callbacks` has heard. */
  notes: string[];
}

/** The page needs commands that the package's typed calls leave out, so it asks in JSON. */
function ask({ xb, callbacks }: Asker, command: string, parameters: Json): Json {
  const answer = xb.ask({ command, ...parameters }, callbacks);
  if (answer.error) throw new XorboardError(answer.error as Message);
  return answer;
}

/** Null in place of the error with this code. */
function unless<T>(code: string, work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof XorboardError && error.code === code) return null;
    throw error;
  }
}

type Row = (number | null | "?")[];

/** From a list of rows, or from one row. */
function gridOf(json: unknown): Grid {
  const rows = (Array.isArray((json as unknown[])[0]) ? json : [json]) as Row[];
  const cols = rows[0]?.length ?? 0;
  const cells = new Int16Array(rows.length * cols);
  let index = 0;
  for (const row of rows) {
    for (const cell of row) cells[index++] = cell === "?" ? ANY : (cell ?? HOLE);
  }
  return { rows: rows.length, cols, cells };
}

/** Boards go as text, which the engine reads several times as fast as a list of numbers. */
function parametersOf({ board, layers, rule, states, wrap, goal, locked }: Puzzle): Json {
  return {
    board: spell(board),
    ...(rule.kind === "named" && { rule: rule.name }),
    ...(rule.kind === "drawn" && { rule: spell(rule.weights) }),
    ...(rule.kind === "flip" && { rule: rule.id }),
    ...(rule.kind === "buttons" && { buttons: rule.lights }),
    layers,
    states,
    wrap,
    goal: typeof goal === "string" ? goal : spell(goal),
    locked: locked && spell(locked),
  };
}

function describeGame(asker: Asker, game: string): GameFacts {
  const found = ask(asker, "read", { game }).game as GameFacts;
  if (found.dimensions <= 2) return found;
  const reason = `this game has ${found.dimensions} dimensions, and the page shows a row or a grid`;
  throw new EngineError("input", reason);
}

function movesFrom(asker: Asker, game: string, size: number): Heaps[] {
  return ask(asker, "heaps moves", { game, board: size }).moves as Heaps[];
}

function anyMove(asker: Asker, game: string, heaps: Heaps): HeapMove | null {
  for (const [heap, size] of heaps.entries()) {
    const [leaves] = movesFrom(asker, game, size);
    if (leaves) return { heap, leaves };
  }
  return null;
}

/** With very many solutions, only a short level can be proved to need its presses. */
function longestLevel(asker: Asker, puzzle: Puzzle, search: Json): Json {
  const { rows, cols } = pressSize(puzzle);
  for (
    let presses: number | "max" = "max";
    ;
    presses = Math.ceil((presses === "max" ? rows * cols : presses) / SHORTER)
  ) {
    try {
      return (
        ask(asker, "generate", { ...parametersOf(puzzle), ...search, presses }).levels as [Json]
      )[0];
    } catch (error) {
      if (presses === 1 || !(error instanceof XorboardError && error.kind === "limit")) throw error;
    }
  }
}

/** From [row, column] pairs, or from [column] on a row. */
function indicesOf(places: unknown, cols: number): number[] {
  return (places as number[][]).map((place) => place.reduce((row, col) => row * cols + col));
}

export const CALLS: { [N in Name]: (asker: Asker, question: Question<N>) => Answer<N> } = {
  read(asker, { text, as = "board", longestSide, ...others }) {
    const answer = ask(asker, "read", { ...others, [as]: text, longest_side: longestSide });
    const layers = "layers" in answer ? Number(answer.layers) : null;
    return { board: gridOf(answer[as]), layers, flip: "flip" in answer, notes: asker.notes };
  },

  picture({ xb, callbacks }, { picture, rows, cols, states }) {
    const codes: unknown[] = [];
    const onNote = (note: Message) => codes.push(note.code);
    return unless("few_colors", () => {
      const seen = xb.readPicture(picture, { size: [rows, cols], states, ...callbacks, onNote });
      const doubtful = indicesOf(seen.doubtful, cols);
      const oblong = codes.includes("oblong_cells");
      return { board: gridOf(seen.board), colors: seen.colors, doubtful, oblong };
    });
  },

  stencil(asker, { name }) {
    const { rule } = ask(asker, "read", { rule: name });
    return { weights: rule === undefined ? null : gridOf(rule) };
  },

  buttons(asker, { text, lights }) {
    const answer = ask(asker, "read", { board: `1x${Math.max(lights, 1)}`, buttons: text });
    return { lights: answer.buttons as number[][] };
  },

  solve(asker, { puzzle, fewest = false, seconds }) {
    const search = puzzle.onlyLit
      ? { only_lit: true, time_limit: seconds }
      : fewest && { fewest, time_limit: seconds };
    const answer = ask(asker, "solve", { ...parametersOf(puzzle), ...search });
    if (!answer.solvable)
      return { solvable: false, proof: answer.proof ? gridOf(answer.proof) : null };
    const powers = (answer.factors as number[][]).map((factor) => factor.join("^"));
    return {
      solvable: true,
      presses: gridOf(answer.presses),
      sequence: puzzle.onlyLit ? indicesOf(answer.sequence, puzzle.board.cols) : null,
      total: answer.total as number,
      optimal: answer.optimal as boolean,
      lowerBound: answer.lower_bound as number,
      factored: powers.join(" * ") || "1",
      count: (answer.count as string | null) ?? "",
    };
  },

  hint: (asker, { puzzle, seconds }) =>
    unless("unproved_hint", () => {
      const search = puzzle.onlyLit && { only_lit: true, time_limit: seconds };
      const { press, total } = ask(asker, "hint", { ...parametersOf(puzzle), ...search });
      const [button] = indicesOf(press ? [press] : [], puzzle.board.cols);
      return { button, total: Number(total) };
    }),

  apply(asker, { puzzle, presses }) {
    const answer = ask(asker, "apply", { ...parametersOf(puzzle), presses: spell(presses) });
    return { board: gridOf(answer.board), solved: answer.solved as boolean };
  },

  hardest(asker, { puzzle, seed, seconds }) {
    const level = longestLevel(asker, puzzle, { seed, time_limit: seconds });
    return {
      board: gridOf(level.board),
      presses: gridOf(level.presses),
      total: level.total as number,
    };
  },

  games(asker) {
    const games = ask(asker, "coins games", {}).games as Record<string, string>[];
    const withoutFiles = games.filter(({ name = "" }) => !name.includes("FILE"));
    return { examples: withoutFiles.map(({ example = "" }) => example) };
  },

  game: (asker, { game }) => describeGame(asker, game),

  solveCoins(asker, { game, position }) {
    const board = spell(position);
    const { grundy } = ask(asker, "coins grundy", { game, board });
    const { values } = ask(asker, "coins table", { game, board: [position.rows, position.cols] });
    const coins = ask(asker, "coins best-move", { game, board }).move;
    const move = coins ? filled(position, 0) : null;
    for (const index of indicesOf(coins ?? [], position.cols)) move?.cells.set([1], index);
    return { grundy: grundy as string, values: (values as string[][]).flat(), move };
  },

  turnCoins(asker, { game, position, move }) {
    const onARow = describeGame(asker, game).dimensions === 1;
    const coins = marked(move).map((index) =>
      onARow ? [index] : [Math.floor(index / move.cols), index % move.cols],
    );
    const answer = ask(asker, "coins move", { game, board: spell(position), move: coins });
    return { position: gridOf(answer.board) };
  },

  solveHeaps(asker, { game, heaps }) {
    const { grundy, move } = asker.xb.heaps.solve(heaps, { game });
    const table = ask(asker, "heaps table", { game, board: Math.max(...heaps, 1) })
      .values as string[];
    return {
      grundy: String(grundy),
      values: heaps.map((size) => table[size - 1] ?? "0"),
      move: (move as HeapMove | null) ?? anyMove(asker, game, heaps),
    };
  },

  heapMoves: (asker, { game, size }) => ({ moves: movesFrom(asker, game, size) }),
};
