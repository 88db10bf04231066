// Changes to a setup that take more than setting one of its parts.
import { stepsOf } from "../puzzle/buttons.ts";
import { ANY, HOLE, at, filled, mapped, withCell } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { goalGrid, lightCount, statesAt } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { asSheet, puzzleOf, withGrid } from "./setup.ts";
import type { ListedButton, Setup } from "./setup.ts";

/** A list of buttons begins with one for each light, up to this many. */
const FIRST_BUTTONS = 5;

export function withRule(setup: Setup, rule: string): Setup {
  if (rule !== "buttons" || setup.buttons.length > 0) return { ...setup, rule };
  const length = Math.max(1, Math.min(lightCount(puzzleOf(setup).board), FIRST_BUTTONS));
  const buttons = Array.from({ length }, (_, light) => ({
    name: "",
    text: `${light + 1}`,
    locked: false,
  }));
  return { ...setup, rule, buttons };
}

/** A goal that is first drawn starts as the one before. */
export function withGoal(setup: Setup, goal: Setup["goal"]): Setup {
  if (goal !== "drawn" || setup.drawnGoal) return { ...setup, goal };
  return withGrid({ ...setup, goal }, "drawnGoal", goalGrid(puzzleOf(setup)));
}

export function withAllAt(setup: Setup, value: number): Setup {
  const board = mapped(puzzleOf(setup).board, (cell) => (cell === HOLE ? HOLE : value));
  return { ...setup, board: asSheet(setup, board, value) };
}

/** `values` with one light at its next value. A hole stays. */
export function withNextValue(puzzle: Puzzle, values: Grid, index: number): Grid {
  if (at(values, index) === HOLE) return values;
  return withCell(values, index, (at(values, index) + 1) % statesAt(puzzle, index));
}

export function withNextLight(setup: Setup, index: number): Setup {
  const puzzle = puzzleOf(setup);
  const board = withNextValue(puzzle, puzzle.board, index);
  return board === puzzle.board ? setup : withGrid(setup, "board", board);
}

export function withHoleToggled(setup: Setup, index: number): Setup {
  const { board } = puzzleOf(setup);
  return withGrid(setup, "board", withCell(board, index, at(board, index) === HOLE ? 0 : HOLE));
}

/** `index` is a button's. */
export function withLockToggled(setup: Setup, index: number): Setup {
  const { board, rule, locked } = puzzleOf(setup);
  if (rule.kind !== "buttons") {
    const locks = withCell(locked ?? filled(board, 0), index, 1 - at(locked, index));
    return withGrid(setup, "locks", locks);
  }
  return withButton(setup, index, { locked: at(locked, index) === 0 });
}

/** A goal's cell goes through the values, then "any". */
export function withNextInGoal(setup: Setup, index: number): Setup {
  const puzzle = puzzleOf(setup);
  if (at(puzzle.board, index) === HOLE) return setup;
  const goal = goalGrid(puzzle);
  const value = at(goal, index);
  const next = value < 0 ? 0 : value + 1 < statesAt(puzzle, index) ? value + 1 : ANY;
  return withGrid(setup, "drawnGoal", withCell(goal, index, next));
}

/** What one press of a listed button did to the lights, as its steps. */
export function stepsBetween(puzzle: Puzzle, before: Grid, after: Grid): number[] {
  const steps = [...before.cells.keys()].flatMap((index) => {
    if (at(before, index) === HOLE) return [];
    const step = at(after, index) - at(before, index);
    // Any other is right whether the light wraps round or not, so its ends may be chosen later.
    return puzzle.ends === "wrap" && step === 1 - statesAt(puzzle, index) ? 1 : step;
  });
  return stepsOf(steps);
}

export function withButton(setup: Setup, index: number, change: Partial<ListedButton>): Setup {
  const buttons = setup.buttons.map((old, other) =>
    other === index ? { ...old, ...change } : old,
  );
  return { ...setup, buttons };
}
