// All that has been set for a lights puzzle, with what the present choices leave unused, so that
// changing a choice back loses nothing. The puzzle is derived from it.
import { ANY, HOLE, LONGEST_SIDE, at, filled, mapped, recentred, sameSize } from "../grid.ts";
import type { Grid, Size } from "../grid.ts";
import { memoised } from "../memo.ts";
import { FACES, MOST_LAYERS, MOST_STATES, PLUS, canWrap, lightCount, shapeOf } from "../puzzle.ts";
import type { Puzzle, Rule, Shape, UniformGoal, Wrap } from "../puzzle.ts";
import { faultsOf, wholeNumbers } from "./numbers.ts";
import type { Faults, Typos } from "./numbers.ts";
import { BLANK, cut, facesOf, netOf, overwritten, sheetOf } from "./sheet.ts";
import type { Extent, Sheet } from "./sheet.ts";

export interface ListedButton {
  /** Its lights as they were typed, counted from 1. */
  readonly text: string;
  readonly locked: boolean;
}

export interface Setup {
  readonly shape: Shape;
  readonly rows: number;
  readonly cols: number;
  readonly layers: number;
  /** The side of a cube's face. */
  readonly face: number;
  readonly states: number;
  readonly board: Sheet;
  readonly locks: Sheet;
  /** A rule's name, or "drawn", "buttons" or "flip". */
  readonly rule: string;
  readonly stencil: Grid | null;
  /** Null for the stencil at its own size, which a link may make oblong. */
  readonly reach: number | null;
  readonly buttons: readonly ListedButton[];
  readonly flip: (Size & { readonly id: string }) | null;
  readonly wrap: Exclude<Wrap, "cube">;
  readonly goal: UniformGoal | "drawn";
  readonly drawnGoal: Sheet | null;
  readonly onlyLit: boolean;
  readonly typos: Typos;
}

export const LIMITS = {
  rows: { least: 1, most: LONGEST_SIDE },
  cols: { least: 1, most: LONGEST_SIDE },
  layers: { least: 1, most: MOST_LAYERS },
  face: { least: 1, most: LONGEST_SIDE / 4 },
  states: { least: 2, most: MOST_STATES },
  reach: { least: 0, most: 31 },
};
export type NumberName = keyof typeof LIMITS;

/** The rules that each shape has; squares have all but the two that are shapes. */
export const RULES_OF: Partial<Record<Shape, readonly string[]>> = {
  hexagons: ["hex"],
  triangles: ["triangle"],
  layers: ["plus", "neighbors", "king"],
  cube: ["plus", "neighbors"],
};

const PLUS_STENCIL: Grid = { rows: 3, cols: 3, cells: Int16Array.of(0, 1, 0, 1, 1, 1, 0, 1, 0) };

export const spellButton = (lights: readonly number[]) =>
  lights.map((light) => light + 1).join(",");

export function extentOf({ shape, layers, rows, cols, face }: Setup): Extent {
  if (shape === "cube") return { layers: FACES.length, rows: face, cols: face };
  const fitting = Math.min(layers, Math.floor(LONGEST_SIDE / rows));
  return { layers: shape === "layers" ? fitting : 1, rows, cols };
}

/** Values that are too large for the states are kept on the sheet, and shown as the largest. */
function capped(grid: Grid, states: number): Grid {
  const fits = grid.cells.every((value) => value < states);
  return fits ? grid : mapped(grid, (value) => Math.min(value, states - 1));
}

/** A sheet as the puzzle has it. `outside` fills a cube's net around its faces. */
function shown(setup: Setup, sheet: Sheet, fill: number, outside?: number): Grid {
  const { rows, cols, cells } = cut(sheet, extentOf(setup), fill);
  const grid = { rows, cols, cells };
  return capped(setup.shape === "cube" ? netOf(grid, outside) : grid, setup.states);
}

/** The reverse of `shown`. */
export function asSheet(setup: Setup, grid: Grid): Sheet {
  return setup.shape === "cube" ? facesOf(grid) : sheetOf(grid, extentOf(setup).layers);
}

export function withGrid(setup: Setup, name: "board" | "locks" | "drawnGoal", grid: Grid): Setup {
  return { ...setup, [name]: overwritten(setup[name] ?? BLANK, asSheet(setup, grid)) };
}

export function stencilOf({ stencil, reach, states }: Setup): Grid {
  const whole = stencil ?? PLUS_STENCIL;
  return capped(reach === null ? whole : recentred(whole, 2 * reach + 1), states);
}

/** Cells beyond the present reach keep their values. */
export function withStencil(setup: Setup, edited: Grid): Setup {
  const old = setup.stencil ?? PLUS_STENCIL;
  if (setup.reach === null) return { ...setup, stencil: edited };
  const side = Math.max(old.rows, old.cols, edited.rows);
  const stencil = recentred(old, side);
  const inside = recentred(filled(edited, 1), side).cells;
  recentred(edited, side).cells.forEach((value, index) => {
    if (inside[index]) stencil.cells[index] = value;
  });
  return { ...setup, stencil };
}

function buttonLights({ buttons }: Setup, board: Grid): (number[] | null)[] {
  const limits = { least: 1, most: lightCount(board) };
  return buttons.map(({ text }) => wholeNumbers(text, limits)?.map((light) => light - 1) ?? null);
}

function ruleOf(setup: Setup, board: Grid): Rule {
  const { rule, flip, shape } = setup;
  const names = RULES_OF[shape];
  if (names) return { kind: "named", name: names.includes(rule) ? rule : (names[0] ?? rule) };
  if (rule === "drawn") return { kind: "drawn", weights: stencilOf(setup) };
  if (rule === "flip") return flip && sameSize(flip, board) ? { kind: "flip", id: flip.id } : PLUS;
  if (rule !== "buttons") return { kind: "named", name: rule };
  return { kind: "buttons", lights: buttonLights(setup, board).map((lights) => lights ?? []) };
}

/** Where a link's goal has a hole that the board no longer has, any value will do. */
function goalOver(board: Grid, goal: Grid): Grid {
  const filledIn = (value: number, index: number) =>
    value === HOLE && at(board, index) !== HOLE ? ANY : value;
  return { ...goal, cells: goal.cells.map(filledIn) };
}

function wrapOf({ shape, wrap }: Setup, rule: Rule): Wrap {
  if (shape === "cube") return "cube";
  if (!canWrap(rule)) return "none";
  return wrap === "all" && shape !== "layers" ? "both" : wrap;
}

/** It has an answer only if `faultsIn` finds none. */
export const puzzleOf = memoised((setup: Setup): Puzzle => {
  const { shape, states, goal, buttons } = setup;
  // A board that is all lit stays so as it grows.
  const board = shown(setup, setup.board, Number(setup.board.cells.every((value) => value === 1)));
  const rule = ruleOf(setup, board);
  const locks =
    rule.kind === "buttons"
      ? { rows: 1, cols: buttons.length, cells: Int16Array.from(buttons, ({ locked }) => +locked) }
      : shown(setup, setup.locks, 0, 0);
  return {
    board,
    layers: shape === "layers" ? extentOf(setup).layers : null,
    rule,
    states,
    wrap: wrapOf(setup, rule),
    goal: goal === "drawn" ? goalOver(board, shown(setup, setup.drawnGoal ?? BLANK, 0, 0)) : goal,
    locked: locks.cells.includes(1) ? locks : null,
    onlyLit: setup.onlyLit && canBeOnlyLit(rule),
  };
});

/** Listed buttons have no lights of their own. */
export const canBeOnlyLit = (rule: Rule) => rule.kind === "named" || rule.kind === "drawn";

export function numbersInUse(setup: Setup): NumberName[] {
  const names: NumberName[] = setup.shape === "cube" ? ["face"] : ["rows", "cols"];
  if (setup.shape === "layers") names.push("layers");
  if (puzzleOf(setup).rule.kind === "drawn") names.push("reach");
  return [...names, "states"];
}

export const faultsIn = memoised((setup: Setup): Faults => {
  const faults = faultsOf(setup.typos, numbersInUse(setup), LIMITS);
  const { board, rule, layers } = puzzleOf(setup);
  if (layers !== null && layers < setup.layers) {
    faults.set("layers", `Layers of ${setup.rows} rows go up to ${layers}.`);
  }
  if (rule.kind !== "buttons") return faults;
  const advice = `List lights from 1 to ${lightCount(board)}, with commas between them.`;
  buttonLights(setup, board).forEach((lights, index) => {
    if (!lights) faults.set(`button-${index}`, advice);
  });
  return faults;
});

export function setupOf(puzzle: Puzzle): Setup {
  const { board, layers, rule, states, wrap, goal, locked, onlyLit } = puzzle;
  const shape = shapeOf(puzzle);
  const sheet = (grid: Grid) => (shape === "cube" ? facesOf(grid) : sheetOf(grid, layers ?? 1));
  const lights = sheet(board);
  const listed = rule.kind === "buttons" ? rule.lights : [];
  const isShape = shape === "hexagons" || shape === "triangles";
  return {
    shape,
    rows: lights.rows / lights.layers,
    cols: lights.cols,
    layers: layers ?? 3,
    face: shape === "cube" ? lights.cols : 3,
    states,
    board: lights,
    // A link may have holes among its locks, which lock nothing.
    locks:
      locked && rule.kind !== "buttons" ? sheet(mapped(locked, (value) => +(value > 0))) : BLANK,
    rule: isShape ? "plus" : rule.kind === "named" ? rule.name : rule.kind,
    stencil: rule.kind === "drawn" ? rule.weights : null,
    reach: null,
    buttons: listed.map((own, index) => ({
      text: spellButton(own),
      locked: (locked?.cells[index] ?? 0) > 0,
    })),
    flip: rule.kind === "flip" ? { id: rule.id, rows: board.rows, cols: board.cols } : null,
    wrap: wrap === "cube" ? "none" : wrap,
    goal: typeof goal === "string" ? goal : "drawn",
    drawnGoal: typeof goal === "string" ? null : sheet(goal),
    onlyLit,
    typos: {},
  };
}
