// All that has been set for a lights puzzle, with what the present choices leave unused, so that
// changing a choice back loses nothing. The puzzle is derived from it.
import { readSteps, spellSteps } from "../puzzle/buttons.ts";
import {
  ANY,
  HOLE,
  LONGEST_SIDE,
  at,
  filled,
  mapped,
  recentred,
  sameSize,
} from "../puzzle/grid.ts";
import type { Grid, Size } from "../puzzle/grid.ts";
import { memoised } from "../memo.ts";
import { outlineOf, outlineOfPuzzle, withOutside } from "../puzzle/outlines.ts";
import type { Outline } from "../puzzle/outlines.ts";
import { FACES, MOST_LAYERS, MOST_STATES, PLUS, canBeOnlyLit, canWrap } from "../puzzle/puzzle.ts";
import { lightCount, lightsOf, shapeOf, statesOn } from "../puzzle/puzzle.ts";
import type { Ends, Puzzle, Rule, Shape, UniformGoal, Wrap } from "../puzzle/puzzle.ts";
import { faultsOf, wholeNumbers } from "./numbers.ts";
import type { Faults, Typos } from "./numbers.ts";
import { BLANK, cut, facesOf, netOf, overwritten, sheetOf } from "./sheet.ts";
import type { Extent, Sheet } from "./sheet.ts";

export interface ListedButton {
  readonly name: string;
  /** Its steps as they were typed. */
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
  /** Whether hexagons or triangles have their usual outline, and its side. */
  readonly outlined: boolean;
  readonly side: number;
  readonly states: number;
  /** As it was typed. Unless it is blank, it takes the place of `states`. */
  readonly eachStates: string;
  readonly bothWays: boolean;
  readonly ends: Ends;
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
  side: { least: 1, most: LONGEST_SIDE / 2 },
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

const outlineIn = ({ shape, outlined, side }: Setup): Outline | null =>
  outlined ? outlineOf(shape, side) : null;

function extentOf(setup: Setup): Extent {
  const { shape, layers, face } = setup;
  const { rows, cols } = outlineIn(setup) ?? setup;
  if (shape === "cube") return { layers: FACES.length, rows: face, cols: face };
  const fitting = Math.min(layers, Math.floor(LONGEST_SIDE / rows));
  return { layers: shape === "layers" ? fitting : 1, rows, cols };
}

type States = Pick<Puzzle, "states" | "lightStates">;

/** Values that are too large for the states are kept on the sheet, and shown as the largest. */
function capped(grid: Grid, { states, lightStates }: States): Grid {
  if (!lightStates && grid.cells.every((value) => value < states)) return grid;
  return mapped(grid, (value, index) =>
    Math.min(value, (lightStates ? Math.max(at(lightStates, index), 1) : states) - 1),
  );
}

/** A sheet as the puzzle has it. `outside` fills what lies around a cube's faces, or an outline. */
function shown(setup: Setup, sheet: Sheet, fill: number, outside: number): Grid {
  const { rows, cols, cells } = cut(sheet, extentOf(setup), fill);
  const grid = { rows, cols, cells };
  if (setup.shape === "cube") return netOf(grid, outside);
  return withOutside(grid, outlineIn(setup), outside);
}

/** The reverse of `shown`. What an outline hides is taken from `under`. */
export function asSheet(setup: Setup, grid: Grid, under: Grid | number): Sheet {
  if (setup.shape === "cube") return facesOf(grid);
  return sheetOf(withOutside(grid, outlineIn(setup), under), extentOf(setup).layers);
}

export function withGrid(setup: Setup, name: "board" | "locks" | "drawnGoal", grid: Grid): Setup {
  const old = setup[name] ?? BLANK;
  return { ...setup, [name]: overwritten(old, asSheet(setup, grid, cut(old, extentOf(setup)))) };
}

// A board that is all lit stays so as it grows.
const boardOf = memoised((setup: Setup) =>
  shown(setup, setup.board, Number(setup.board.cells.every((value) => value === 1)), HOLE),
);

/** Null while the list for each light does not fit. */
const typedStates = memoised((setup: Setup): States | null => {
  if (!setup.eachStates.trim()) return { states: setup.states, lightStates: null };
  const list = wholeNumbers(setup.eachStates, LIMITS.states);
  const board = boardOf(setup);
  return list?.length === lightCount(board) ? statesOn(board, list) : null;
});

const statesOf = (setup: Setup): States =>
  typedStates(setup) ?? { states: setup.states, lightStates: null };

export function stencilOf(setup: Setup): Grid {
  const { stencil, reach } = setup;
  const whole = stencil ?? PLUS_STENCIL;
  return capped(reach === null ? whole : recentred(whole, 2 * reach + 1), {
    states: statesOf(setup).states,
    lightStates: null,
  });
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

function ruleOf(setup: Setup, board: Grid): Rule {
  const { rule, flip, shape } = setup;
  const names = RULES_OF[shape];
  if (names) return { kind: "named", name: names.includes(rule) ? rule : (names[0] ?? rule) };
  if (rule === "drawn") return { kind: "drawn", weights: stencilOf(setup) };
  if (rule === "flip") return flip && sameSize(flip, board) ? { kind: "flip", id: flip.id } : PLUS;
  if (rule !== "buttons") return { kind: "named", name: rule };
  const lights = lightCount(board);
  const buttons = setup.buttons.map(({ name, text }) => ({
    name: name.trim(),
    steps: readSteps(text, lights) ?? [],
  }));
  return { kind: "buttons", buttons };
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
  const { shape, goal, buttons, bothWays, ends } = setup;
  const states = statesOf(setup);
  const board = capped(boardOf(setup), states);
  const drawnGoal = () => capped(shown(setup, setup.drawnGoal ?? BLANK, 0, 0), states);
  const rule = ruleOf(setup, board);
  const locks =
    rule.kind === "buttons"
      ? { rows: 1, cols: buttons.length, cells: Int16Array.from(buttons, ({ locked }) => +locked) }
      : shown(setup, setup.locks, 0, 0);
  return {
    board,
    layers: shape === "layers" ? extentOf(setup).layers : null,
    rule,
    ...states,
    bothWays,
    ends,
    wrap: wrapOf(setup, rule),
    goal: goal === "drawn" ? goalOver(board, drawnGoal()) : goal,
    locked: locks.cells.includes(1) ? locks : null,
    onlyLit: setup.onlyLit && canBeOnlyLit(rule),
  };
});

export function numbersInUse(setup: Setup): NumberName[] {
  const names: NumberName[] =
    setup.shape === "cube" ? ["face"] : outlineIn(setup) ? ["side"] : ["rows", "cols"];
  if (setup.shape === "layers") names.push("layers");
  if (puzzleOf(setup).rule.kind === "drawn") names.push("reach");
  return setup.eachStates.trim() ? names : [...names, "states"];
}

export const faultsIn = memoised((setup: Setup): Faults => {
  const faults = faultsOf(setup.typos, numbersInUse(setup), LIMITS);
  const { board, rule, layers } = puzzleOf(setup);
  if (layers !== null && layers < setup.layers) {
    faults.set("layers", `Layers of ${setup.rows} rows go up to ${layers}.`);
  }
  const lights = lightCount(board);
  if (!typedStates(setup)) {
    const each = `a number from 2 to ${MOST_STATES} for each light, ${lights} in all`;
    faults.set("each-states", `Type ${each}, or leave this empty.`);
  }
  if (rule.kind !== "buttons") return faults;
  const advice = `List lights from 1 to ${lights}, with commas between them.`;
  setup.buttons.forEach(({ text }, index) => {
    if (!readSteps(text, lights)) faults.set(`button-${index}`, advice);
  });
  return faults;
});

export function setupOf(puzzle: Puzzle): Setup {
  const { board, layers, rule, states, lightStates, wrap, goal, locked, onlyLit } = puzzle;
  const outline = outlineOfPuzzle(puzzle);
  const shape = shapeOf(puzzle);
  const sheet = (grid: Grid) =>
    shape === "cube" ? facesOf(grid) : sheetOf(withOutside(grid, outline, 0), layers ?? 1);
  const lights = sheet(board);
  const listed = rule.kind === "buttons" ? rule.buttons : [];
  const isShape = shape === "hexagons" || shape === "triangles";
  return {
    shape,
    rows: lights.rows / lights.layers,
    cols: lights.cols,
    layers: layers ?? 3,
    face: shape === "cube" ? lights.cols : 3,
    outlined: !isShape || outline !== null,
    side: outline?.side ?? 3,
    states,
    eachStates: lightStates ? lightsOf(lightStates).join(",") : "",
    bothWays: puzzle.bothWays,
    ends: puzzle.ends,
    board: lights,
    // A link may have holes among its locks, which lock nothing.
    locks:
      locked && rule.kind !== "buttons" ? sheet(mapped(locked, (value) => +(value > 0))) : BLANK,
    rule: isShape ? "plus" : rule.kind === "named" ? rule.name : rule.kind,
    stencil: rule.kind === "drawn" ? rule.weights : null,
    reach: null,
    buttons: listed.map(({ name, steps }, index) => ({
      name,
      text: spellSteps(steps),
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
