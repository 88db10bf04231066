// A board that comes into Solve from a paste or a picture. The player settles whatever is open.
import { LONGEST_SIDE, sameGrid, sameSize } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { isClassic, keyOf } from "../link/write.ts";
import { CLASSIC, PLUS, checkPuzzle, withFewestStates } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { underRulesOf } from "../state/keeping.ts";
import { puzzleOf, setupOf } from "../state/setup.ts";
import type { Setup } from "../state/setup.ts";
import type { Pasted } from "./paste.ts";
import { askUser } from "./question.ts";
import { isPassing } from "../words/failures.ts";
import { describeRules } from "../words/lights.ts";
import { listed } from "../words/plain.ts";
import type { Ask } from "../worker/protocol.ts";

/** Of the grids that a flat list could be, so many of the squarest are offered. */
const MOST_GRIDS = 5;

/** Unless the text or the player says how many states there are, those of `setup` are tried too. */
export async function readPasted(ask: Ask, pasted: Pasted, setup: Setup) {
  const question = { ...pasted, longestSide: LONGEST_SIDE };
  const { states } = puzzleOf(setup);
  const read = await ask("readLevel", question).catch(async (error: unknown) => {
    if (isPassing(error) || pasted.states || states === 2) throw error;
    const wider = await ask("readLevel", { ...question, states });
    return { ...wider, puzzle: withFewestStates(wider.puzzle) };
  });
  checkPuzzle(read.puzzle);
  return read;
}

/** One row or column may be a grid whose rows were run together. Null if the player gives up. */
export async function withRowsSettled(puzzle: Puzzle, setup: Setup): Promise<Puzzle | null> {
  const { board } = puzzle;
  const shown = puzzleOf(setup).board;
  const { length } = board.cells;
  const liesOnCells = puzzle.rule.kind === "named" || puzzle.rule.kind === "drawn";
  const isLine = Math.min(board.rows, board.cols) === 1 && puzzle.layers === null;
  if (!isLine || sameSize(board, shown) || !liesOnCells) return puzzle;
  const remoteness = (rows: number) =>
    rows === shown.rows && length === shown.cells.length ? -1 : Math.abs(rows - length / rows);
  const heights = [...board.cells.keys()]
    .filter((rows) => rows > 1 && length % rows === 0)
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, MOST_GRIDS);
  if (heights.length === 0) return puzzle;
  const rows = await askUser(`These ${length} cells are in one line. How do they lie?`, [
    ...heights.map((value) => ({ title: `${value} rows of ${length / value}`, value })),
    { title: board.rows === 1 ? "In one row" : "In one column", value: board.rows },
  ]);
  if (rows === null) return null;
  const folded = <G extends Grid | string | null>(grid: G): G =>
    typeof grid === "object" && grid ? { ...grid, rows, cols: length / rows } : grid;
  const { goal, locked, lightStates } = puzzle;
  return {
    ...puzzle,
    board: folded(board),
    goal: folded(goal),
    locked: folded(locked),
    lightStates: folded(lightStates),
  };
}

/** Rules that are not the classic ones are kept only if the player says so. Null if they give up. */
export async function withRulesSettled(
  brought: Puzzle,
  before: Setup,
  squares = false,
): Promise<Setup | null> {
  const old = puzzleOf(before);
  const own = setupOf(brought);
  const { setup, dropped } = underRulesOf(before, brought, squares);
  const kept = puzzleOf(setup);
  const isNextFlip = old.rule.kind === "flip" && brought.rule.kind === "flip";
  const isPlain = isNextFlip
    ? isClassic({ ...old, rule: PLUS })
    : isClassic(old) && dropped.length === 0 && sameGrid(kept.board, brought.board);
  if (isPlain) return own;
  if (dropped.length === 0 && keyOf(kept) === keyOf(brought)) return setup;
  const hasOwnRules = !isClassic({ ...brought, states: CLASSIC.states });
  const keeping = [
    describeRules(kept),
    !sameGrid(kept.board, brought.board) && "The holes stay.",
    dropped.length > 0 && `This board does not fit ${listed(dropped)}.`,
    hasOwnRules && "The level’s own rules are passed over.",
  ];
  const classic = brought.states > 2 ? `rule, with ${brought.states} states` : "rules";
  return askUser("Which rules does this board have?", [
    {
      title: dropped.length > 0 ? "Keep what fits" : "Keep my rules",
      note: keeping.filter(Boolean).join(" "),
      value: setup,
    },
    {
      title: hasOwnRules ? "Use the level’s own rules" : `Use the classic ${classic}`,
      note: describeRules(puzzleOf(own)),
      value: own,
    },
  ]);
}
