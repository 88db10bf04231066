// A board that comes into Solve from a paste or a picture. The player settles whatever is open.
import { LONGEST_SIDE } from "./grid.ts";
import type { Grid } from "./grid.ts";
import { isClassic, keyOf } from "./link/write.ts";
import { CLASSIC, PLUS, checkPuzzle } from "./puzzle.ts";
import type { Puzzle } from "./puzzle.ts";
import { underRulesOf } from "./state/keeping.ts";
import { puzzleOf, setupOf } from "./state/setup.ts";
import type { Setup } from "./state/setup.ts";
import type { Pasted } from "./view/paste.ts";
import { askUser } from "./view/question_dialog.ts";
import { isPassing } from "./words/failures.ts";
import { describeRules } from "./words/lights.ts";
import { listed } from "./words/plain.ts";
import type { Ask } from "./worker/protocol.ts";

/** Of the grids that a flat list could be, so many of the squarest are offered. */
const MOST_GRIDS = 5;

/** Unless the text or the player says how many states there are, those of `setup` are tried too. */
export async function readPasted(ask: Ask, pasted: Pasted, setup: Setup) {
  const question = { ...pasted, longestSide: LONGEST_SIDE };
  const { states } = puzzleOf(setup);
  const read = await ask("readLevel", question).catch((error: unknown) => {
    if (isPassing(error) || pasted.states || states === 2) throw error;
    return ask("readLevel", { ...question, states });
  });
  checkPuzzle(read.puzzle);
  return read;
}

/** One row may be a grid whose rows were run together. Null if the player gives up. */
export async function withRowsSettled(puzzle: Puzzle, setup: Setup): Promise<Puzzle | null> {
  const { board } = puzzle;
  const shown = puzzleOf(setup).board;
  const length = board.cols;
  const fitsTheRow = shown.rows === 1 && shown.cols === length;
  const liesOnCells = puzzle.rule.kind === "named" || puzzle.rule.kind === "drawn";
  if (board.rows > 1 || fitsTheRow || !liesOnCells) return puzzle;
  const remoteness = (rows: number) =>
    rows === shown.rows && length === shown.cells.length ? -1 : Math.abs(rows - length / rows);
  const heights = [...board.cells.keys()]
    .filter((rows) => rows > 1 && length % rows === 0)
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, MOST_GRIDS);
  if (heights.length === 0) return puzzle;
  const rows = await askUser(
    `These ${length} cells are in one line. How do they lie?`,
    [...heights, 1].map((value) => ({
      title: value === 1 ? "In one row" : `${value} rows of ${length / value}`,
      value,
    })),
  );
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
  const isNextFlip = old.rule.kind === "flip" && brought.rule.kind === "flip";
  if (isClassic(isNextFlip ? { ...old, rule: PLUS } : old)) return own;
  const { setup, dropped } = underRulesOf(before, brought, squares);
  const lost = dropped.length > 0 ? ` This board does not fit ${listed(dropped)}.` : "";
  if (!lost && keyOf(puzzleOf(setup)) === keyOf(brought)) return setup;
  const hasOwnRules = !isClassic({ ...brought, states: CLASSIC.states });
  return askUser("Which rules does this board have?", [
    {
      title: lost ? "Keep what fits" : "Keep my rules",
      note: describeRules(puzzleOf(setup)) + lost,
      value: setup,
    },
    {
      title: hasOwnRules ? "Use the level’s own rules" : "Use the classic rules",
      note: describeRules(puzzleOf(own)),
      value: own,
    },
  ]);
}
