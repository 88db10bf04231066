// A lights puzzle, and the edits that keep its parts fitting each other.
import { ANY, HOLE, filled, mapped, placeName, resized, sameSize } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";

export type Rule =
  | { readonly kind: "named"; readonly name: string }
  | { readonly kind: "drawn"; readonly weights: Grid }
  /** For each button, the lights that it advances, counted from 0. */
  | { readonly kind: "buttons"; readonly lights: readonly (readonly number[])[] }
  /** The press matrix of a game ID of Simon Tatham's Flip. */
  | { readonly kind: "flip"; readonly id: string };

export const WRAPS = ["none", "horizontal", "vertical", "both"] as const;
export const UNIFORM_GOALS = ["off", "on", "same"] as const;

export interface Puzzle {
  readonly board: Grid;
  readonly rule: Rule;
  readonly states: number;
  readonly wrap: (typeof WRAPS)[number];
  readonly goal: (typeof UNIFORM_GOALS)[number] | Grid;
  /** Shaped like the presses. */
  readonly locked: Grid | null;
}

export const PLUS: Rule = { kind: "named", name: "plus" };
export const MOST_STATES = 256;
/** Each button has a field of its own in the settings. */
export const MOST_BUTTONS = 500;

export function classic(board: Grid): Puzzle {
  return { board, rule: PLUS, states: 2, wrap: "none", goal: "off", locked: null };
}

export function pressSize({ board, rule }: Puzzle): Size {
  return rule.kind === "buttons" ? { rows: 1, cols: rule.lights.length } : board;
}

export function buttonName(puzzle: Puzzle, index: number): string {
  return puzzle.rule.kind === "buttons" ? `button ${index + 1}` : placeName(puzzle.board, index);
}

export function lightCount(board: Grid): number {
  return board.cells.reduce((count, value) => count + Number(value !== HOLE), 0);
}

export function canWrap(rule: Rule): boolean {
  return rule.kind === "drawn" || (rule.kind === "named" && rule.name !== "cross");
}

export function withRule(puzzle: Puzzle, rule: Rule): Puzzle {
  const next = { ...puzzle, rule, wrap: canWrap(rule) ? puzzle.wrap : "none" } as const;
  const sameButtons = (rule.kind === "buttons") === (puzzle.rule.kind === "buttons");
  return {
    ...next,
    locked: puzzle.locked && sameButtons ? resized(puzzle.locked, pressSize(next)) : null,
  };
}

export function withBoard(puzzle: Puzzle, board: Grid): Puzzle {
  if (sameSize(board, puzzle.board)) return { ...puzzle, board };
  const goal = typeof puzzle.goal === "string" ? puzzle.goal : resized(puzzle.goal, board);
  return withRule({ ...puzzle, board, goal }, puzzle.rule.kind === "flip" ? PLUS : puzzle.rule);
}

/** A board that is all lit stays so. */
export function withSize(puzzle: Puzzle, size: Size): Puzzle {
  const allLit = puzzle.board.cells.every((value) => value === 1);
  return withBoard(puzzle, allLit ? filled(size, 1) : resized(puzzle.board, size));
}

export function withStates(puzzle: Puzzle, states: number): Puzzle {
  const capped = (grid: Grid) => mapped(grid, (value) => Math.min(value, states - 1));
  const { board, goal, rule } = puzzle;
  return {
    ...puzzle,
    states,
    board: capped(board),
    goal: typeof goal === "string" ? goal : capped(goal),
    rule: rule.kind === "drawn" ? { kind: "drawn", weights: capped(rule.weights) } : rule,
  };
}

export function drawnGoal({ board, goal }: Puzzle): Grid {
  return typeof goal === "string" ? filled(board, goal === "on" ? 1 : 0) : goal;
}

/** A goal's cell goes through the values, then "any". */
export function nextInGoal(value: number, states: number): number {
  if (value === ANY) return 0;
  return value + 1 < states ? value + 1 : ANY;
}
