// Changes to a setup that take more than setting one of its parts.
import { ANY, HOLE, at, filled, mapped, withCell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { PLUS, faceAt, goalGrid, lightCount, shapeOf } from "../puzzle.ts";
import type { Puzzle, Rule } from "../puzzle.ts";
import { asSheet, puzzleOf, setupOf, withGrid } from "./setup.ts";
import type { Setup } from "./setup.ts";

/** A list of buttons begins with one for each light, up to this many. */
const FIRST_BUTTONS = 5;

export function withRule(setup: Setup, rule: string): Setup {
  if (rule !== "buttons" || setup.buttons.length > 0) return { ...setup, rule };
  const length = Math.max(1, Math.min(lightCount(puzzleOf(setup).board), FIRST_BUTTONS));
  const buttons = Array.from({ length }, (_, light) => ({ text: `${light + 1}`, locked: false }));
  return { ...setup, rule, buttons };
}

/** A goal that is first drawn starts as the one before. */
export function withGoal(setup: Setup, goal: Setup["goal"]): Setup {
  if (goal !== "drawn" || setup.drawnGoal) return { ...setup, goal };
  return withGrid({ ...setup, goal }, "drawnGoal", goalGrid(puzzleOf(setup)));
}

export function withAllAt(setup: Setup, value: number): Setup {
  const board = mapped(puzzleOf(setup).board, (cell) => (cell === HOLE ? HOLE : value));
  return { ...setup, board: asSheet(setup, board) };
}

export function withNextLight(setup: Setup, index: number): Setup {
  const { board, states } = puzzleOf(setup);
  if (at(board, index) === HOLE) return setup;
  return withGrid(setup, "board", withCell(board, index, (at(board, index) + 1) % states));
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
  const buttons = setup.buttons.map((old, other) =>
    other === index ? { ...old, locked: !old.locked } : old,
  );
  return { ...setup, buttons };
}

/** A goal's cell goes through the values, then "any". */
export function withNextInGoal(setup: Setup, index: number): Setup {
  const puzzle = puzzleOf(setup);
  if (at(puzzle.board, index) === HOLE) return setup;
  const goal = goalGrid(puzzle);
  const value = at(goal, index);
  const next = value < 0 ? 0 : value + 1 < puzzle.states ? value + 1 : ANY;
  return withGrid(setup, "drawnGoal", withCell(goal, index, next));
}

/** A board from a paste or a picture. */
export interface Brought {
  readonly board: Grid;
  readonly states: number;
  readonly layers?: number | null;
  /** Its game ID, if it is one of Flip. */
  readonly flip?: string | null;
  /** A picture shows a grid of squares, whatever shape was chosen before. */
  readonly squares?: boolean;
}

function isNet(board: Grid): boolean {
  if (3 * board.cols !== 4 * board.rows) return false;
  return board.cells.every((value, index) => value === HOLE || faceAt(board, index));
}

/** It keeps the game's rules, but nothing that belonged to the cells of the board before. */
export function withBrought(setup: Setup, brought: Brought): Setup {
  const { board, states, flip = null, squares = false } = brought;
  const old = puzzleOf(setup);
  const keepsShape = !squares && flip === null;
  const divides = keepsShape && old.layers !== null && board.rows % old.layers === 0;
  const layers = brought.layers ?? (divides ? old.layers : null);
  const cube = keepsShape && layers === null && old.wrap === "cube" && isNet(board);
  const ofOtherShape = (squares || layers !== null) && /hexagons|triangles/.test(shapeOf(old));
  const ofOtherCells = old.rule.kind === "buttons" || old.rule.kind === "flip";
  const kept: Rule = ofOtherShape || ofOtherCells ? PLUS : old.rule;
  const puzzle: Puzzle = {
    board,
    layers,
    rule: flip === null ? kept : { kind: "flip", id: flip },
    // Flip has its own states and goal.
    states: flip === null ? states : 2,
    wrap: cube ? "cube" : old.wrap === "cube" ? "none" : old.wrap,
    goal: typeof old.goal === "string" && flip === null ? old.goal : "off",
    locked: null,
    onlyLit: old.onlyLit,
  };
  return setupOf(puzzle);
}
