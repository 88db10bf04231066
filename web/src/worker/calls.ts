// What the page needs, as questions to the package. This runs in the worker.
import { XorboardError } from "xorboard";
import type { Callbacks, Message, Passage, Xorboard } from "xorboard";
import { HOLE, spell } from "../puzzle/grid.ts";
import { hasDials, isOrdered, pressSize } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { HeapMove, Heaps } from "../state/heaps.ts";
import { gridOf, indicesOf, jsonOfMoves, movesIn, parametersOf } from "./json.ts";
import { placeOf, pressIn, puzzleIn, rowsOf } from "./json.ts";
import { EngineError } from "./protocol.ts";
import type { Answer, GameFacts, Generated, Json, Name, Question } from "./protocol.ts";

/** Each search for a level that fails takes seconds, so the next is this many times shorter. */
const SHORTER = 8;
/** A search with so few buttons is brief, and may have this many times as long. */
const BRIEF_BUTTONS = 256;
const LONGER = 8;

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

/** Null in place of an error with this code, or of this kind. */
function unless<T>(name: string, work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof XorboardError && [error.code, error.kind].includes(name)) return null;
    throw error;
  }
}

/** Where the order matters, any answer takes a search. */
function searchFor(puzzle: Puzzle, seconds?: number): Json {
  return { only_lit: puzzle.onlyLit, time_limit: isOrdered(puzzle) ? seconds : undefined };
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

const sum = (leaves: Heaps) => leaves.reduce((total, size) => total + size, 0);

function generate(asker: Asker, puzzle: Puzzle, request: Json): Generated[] {
  const { levels } = ask(asker, "generate", { ...parametersOf(puzzle), ...request });
  return (levels as Json[]).map((level) => ({
    board: gridOf(level.board),
    ...movesIn(level),
    total: level.total as number,
  }));
}

/** With very many solutions, only a short level can be proved to need its presses. */
function longestLevel(asker: Asker, puzzle: Puzzle, seed: number, seconds: number): Generated {
  const { rows, cols } = pressSize(puzzle);
  const find = (presses: number | "max", limit = seconds) =>
    generate(asker, puzzle, { seed, presses, time_limit: limit })[0];
  // On a slow phone, a brief search may be ended before it has any level.
  const isBrief = rows * cols <= BRIEF_BUTTONS && !hasDials(puzzle);
  const hardest = () =>
    isBrief
      ? (unless("out_of_time", () => find("max")) ?? find("max", LONGER * seconds))
      : find("max");
  let level = unless("limit", hardest);
  for (let presses = rows * cols; !level;) {
    presses = Math.ceil(presses / SHORTER);
    level = presses === 1 ? find(1) : unless("limit", () => find(presses));
  }
  return level;
}

export const CALLS: { [N in Name]: (asker: Asker, question: Question<N>) => Answer<N> } = {
  read(asker, { text, as = "board", longestSide, ...others }) {
    const answer = ask(asker, "read", { ...others, [as]: text, longest_side: longestSide });
    const layers = "layers" in answer ? Number(answer.layers) : null;
    return { board: gridOf(answer[as]), layers, flip: "flip" in answer, notes: asker.notes };
  },

  readLevel(asker, { text, longestSide, ...others }) {
    const answer = ask(asker, "read level", { ...others, board: text, longest_side: longestSide });
    return { puzzle: puzzleIn(answer, text), notes: asker.notes };
  },

  picture: ({ xb, callbacks }, { picture, states, crop, size }) =>
    unless("no_grid", () => {
      const clues = { crop: crop?.join() ?? null, size: size ? [size.rows, size.cols] : null };
      const seen = xb.draftPicture(picture, { states, ...clues, ...callbacks });
      const board = gridOf(seen.board);
      return {
        board,
        crop: seen.crop,
        colors: seen.colors,
        doubtful: indicesOf(seen.doubtful, board.cols),
        litKnown: seen.lit_known,
        gridKnown: seen.grid_known,
        otherGrids: seen.other_grids.map(([rows, cols, ...own]) => ({
          size: { rows, cols },
          crop: own,
        })),
      };
    }),

  stencil(asker, { name }) {
    const { rule } = ask(asker, "read", { rule: name });
    return { weights: rule === undefined ? null : gridOf(rule) };
  },

  buttons(asker, { text, lights }) {
    const answer = ask(asker, "read", { board: `1x${Math.max(lights, 1)}`, buttons: text });
    return { steps: (answer.buttons as number[][]).map((own) => own.map((light) => light + 1)) };
  },

  solve(asker, { puzzle, fewest = false, seconds }) {
    const search =
      fewest && !isOrdered(puzzle) ? { fewest, time_limit: seconds } : searchFor(puzzle, seconds);
    const answer = ask(asker, "solve", { ...parametersOf(puzzle), ...search });
    if (!answer.solvable)
      return { solvable: false, proof: answer.proof ? gridOf(answer.proof) : null };
    const powers = ((answer.factors as number[][] | null) ?? []).map((factor) => factor.join("^"));
    return {
      solvable: true,
      ...movesIn(answer),
      total: answer.total as number,
      optimal: answer.optimal as boolean,
      lowerBound: answer.lower_bound as number,
      factored: powers.join(" * ") || "1",
      count: (answer.count as string | null) ?? "",
    };
  },

  hint: (asker, { puzzle, seconds }) =>
    unless("unproved_hint", () => {
      const question = { ...parametersOf(puzzle), ...searchFor(puzzle, seconds) };
      const { press, total } = ask(asker, "hint", question);
      return { press: press ? pressIn(press, pressSize(puzzle).cols) : null, total: Number(total) };
    }),

  apply(asker, { puzzle, moves }) {
    const question = { ...parametersOf(puzzle), presses: jsonOfMoves(puzzle, moves) };
    const answer = ask(asker, "apply", question);
    return { board: gridOf(answer.board), solved: answer.solved as boolean };
  },

  explain(asker, { puzzle }) {
    const question = parametersOf(puzzle);
    // As text, a board that is all lit is a size, which is not worked through.
    if (!puzzle.board.cells.includes(HOLE)) question.board = rowsOf(puzzle.board);
    return { passages: ask(asker, "explain", question).passages as Passage[] };
  },

  hardest: (asker, { puzzle, seed, seconds }) => longestLevel(asker, puzzle, seed, seconds),

  twoLevels: (asker, { puzzle, seconds, ...request }) =>
    unless("limit", () =>
      generate(asker, puzzle, { ...request, number: 2, time_limit: seconds }),
    ) ?? [],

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
    const move = coins ? indicesOf(coins, position.cols) : null;
    return { grundy: grundy as string, values: (values as string[][]).flat(), move };
  },

  turnCoins(asker, { game, position, move }) {
    const onARow = describeGame(asker, game).dimensions === 1;
    const coins = move.map((index) => (onARow ? [index] : placeOf(index, position.cols)));
    const answer = ask(asker, "coins move", { game, board: spell(position), move: coins });
    return { position: gridOf(answer.board) };
  },

  solveHeaps(asker, { game, heaps }) {
    const { grundy, move } = asker.xb.heaps.solve(heaps, { game });
    const table = ask(asker, "heaps table", { game, board: Math.max(...heaps, 1) })
      .values as string[];
    const options = heaps.map((size) =>
      movesFrom(asker, game, size).sort((a, b) => sum(b) - sum(a)),
    );
    const heap = options.findIndex((own) => own.length > 0);
    const [leaves] = options[heap] ?? [];
    return {
      grundy: String(grundy),
      values: heaps.map((size) => table[size - 1] ?? "0"),
      move: (move as HeapMove | null) ?? (leaves ? { heap, leaves } : null),
      options,
    };
  },

  heapMoves: (asker, { game, size }) => ({ moves: movesFrom(asker, game, size) }),
};
