// What the page needs, as JSON questions to the engine. This runs in the worker.
import { ANY, HOLE, filled, spell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";
import { EngineError } from "./protocol.ts";
import type { Answer, Json, Name, Question } from "./protocol.ts";

/** Throws an EngineError in place of an answer that is an error. */
export type AskJson = (question: Json) => { answer: Json; notes: string[] };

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
function parametersOf({ board, rule, states, wrap, goal, locked }: Puzzle): Json {
  return {
    board: spell(board),
    ...(rule.kind === "named" && { rule: rule.name }),
    ...(rule.kind === "drawn" && { rule: spell(rule.weights) }),
    ...(rule.kind === "flip" && { rule: rule.id }),
    ...(rule.kind === "buttons" && { buttons: rule.lights }),
    states,
    wrap,
    goal: typeof goal === "string" ? goal : spell(goal),
    locked: locked && spell(locked),
  };
}

function describeGame(ask: AskJson, game: string) {
  const found = ask({ command: "read", game }).answer.game as Answer<"game">;
  if (found.dimensions <= 2) return found;
  const reason = "this page shows a row or a grid; the xorboard program has more dimensions";
  throw new EngineError("input", reason);
}

export const CALLS: { [N in Name]: (ask: AskJson, question: Question<N>) => Answer<N> } = {
  read(ask, { text, as = "board", longestSide, ...others }) {
    const question = { command: "read", ...others, [as]: text, longest_side: longestSide };
    const { answer, notes } = ask(question);
    return { board: gridOf(answer[as]), flip: "flip" in answer, notes };
  },

  stencil(ask, { name }) {
    const { rule } = ask({ command: "read", rule: name }).answer;
    return { weights: rule === undefined ? null : gridOf(rule) };
  },

  buttons(ask, { text, lights }) {
    const { answer } = ask({ command: "read", board: `1x${Math.max(lights, 1)}`, buttons: text });
    return { lights: answer.buttons as number[][] };
  },

  solve(ask, { puzzle, fewest = false, seconds }) {
    const search = fewest && { fewest, time_limit: seconds };
    const { answer } = ask({ command: "solve", ...parametersOf(puzzle), ...search });
    if (!answer.solvable) return { solvable: false, proof: gridOf(answer.proof) };
    const powers = (answer.factors as number[][]).map((factor) => factor.join("^"));
    return {
      solvable: true,
      presses: gridOf(answer.presses),
      total: answer.total as number,
      optimal: answer.optimal as boolean,
      lowerBound: answer.lower_bound as number,
      factored: powers.join(" * ") || "1",
      count: (answer.count as string | null) ?? "",
    };
  },

  apply(ask, { puzzle, presses }) {
    const { answer } = ask({ command: "apply", ...parametersOf(puzzle), presses: spell(presses) });
    return { board: gridOf(answer.board), solved: answer.solved as boolean };
  },

  generate(ask, { puzzle, presses, seed, seconds }) {
    const level = { presses, seed, time_limit: seconds };
    const { answer } = ask({ command: "generate", ...parametersOf(puzzle), ...level });
    return { board: gridOf((answer.levels as Json[])[0]?.board) };
  },

  games(ask) {
    const games = ask({ command: "coins games" }).answer.games as Record<string, string>[];
    const withoutFiles = games.filter(({ name = "" }) => !name.includes("FILE"));
    return { examples: withoutFiles.map(({ example = "" }) => example) };
  },

  game: (ask, { game }) => describeGame(ask, game),

  solveCoins(ask, { game, position }) {
    const board = spell(position);
    const size = [position.rows, position.cols];
    const { grundy } = ask({ command: "coins grundy", game, board }).answer;
    const { values } = ask({ command: "coins table", game, board: size }).answer;
    const coins = ask({ command: "coins best-move", game, board }).answer.move as number[][] | null;
    const move = coins && filled(position, 0);
    for (const coin of coins ?? []) {
      move?.cells.set(
        [1],
        coin.reduce((row, col) => row * position.cols + col),
      );
    }
    return { grundy: grundy as string, values: (values as string[][]).flat(), move };
  },

  turnCoins(ask, { game, position, move }) {
    const onARow = describeGame(ask, game).dimensions === 1;
    const coins = [...move.cells.keys()]
      .filter((index) => move.cells[index] !== 0)
      .map((index) => (onARow ? [index] : [Math.floor(index / move.cols), index % move.cols]));
    const { answer } = ask({ command: "coins move", game, board: spell(position), move: coins });
    return { position: gridOf(answer.board) };
  },
};
