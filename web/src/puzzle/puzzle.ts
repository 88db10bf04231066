// A lights puzzle, as the engine takes it and a link holds it.
import type { Button } from "./buttons.ts";
import { HOLE, at, filled, mapped } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";

export type Rule =
  | { readonly kind: "named"; readonly name: string }
  | { readonly kind: "drawn"; readonly weights: Grid }
  | { readonly kind: "buttons"; readonly buttons: readonly Button[] }
  /** The press matrix of a game ID of Simon Tatham's Flip. */
  | { readonly kind: "flip"; readonly id: string };

export const WRAPS = ["none", "horizontal", "vertical", "both", "all", "cube"] as const;
export const UNIFORM_GOALS = ["off", "on", "same"] as const;
export const ENDS = ["wrap", "stop", "block"] as const;
export type Ends = (typeof ENDS)[number];
export type Wrap = (typeof WRAPS)[number];
export type UniformGoal = (typeof UNIFORM_GOALS)[number];

export interface Puzzle {
  /** A solid's layers lie one below another, and a cube is its net. */
  readonly board: Grid;
  /** Null unless it is a solid. */
  readonly layers: number | null;
  readonly rule: Rule;
  /** The most that any light has. */
  readonly states: number;
  /** Shaped like the board. Null if all have the same. */
  readonly lightStates: Grid | null;
  readonly bothWays: boolean;
  readonly ends: Ends;
  readonly wrap: Wrap;
  readonly goal: UniformGoal | Grid;
  /** Shaped like the presses. */
  readonly locked: Grid | null;
  readonly onlyLit: boolean;
}

export type Shape = "squares" | "hexagons" | "triangles" | "layers" | "cube";

export const PLUS: Rule = { kind: "named", name: "plus" };
export const CLASSIC: Omit<Puzzle, "board"> = {
  layers: null,
  rule: PLUS,
  states: 2,
  lightStates: null,
  bothWays: false,
  ends: "wrap",
  wrap: "none",
  goal: "off",
  locked: null,
  onlyLit: false,
};
export const MOST_STATES = 256;
export const MOST_LAYERS = 40;
/** Each button has a field of its own in the settings. */
export const MOST_BUTTONS = 500;

/** Where each face lies in a cube's net, counted in faces. */
export const FACES = [
  { name: "top", row: 0, col: 1 },
  { name: "left", row: 1, col: 0 },
  { name: "front", row: 1, col: 1 },
  { name: "right", row: 1, col: 2 },
  { name: "back", row: 1, col: 3 },
  { name: "bottom", row: 2, col: 1 },
] as const;

export function shapeOf({ layers, wrap, rule }: Puzzle): Shape {
  if (layers !== null) return "layers";
  if (wrap === "cube") return "cube";
  const name = rule.kind === "named" ? rule.name : "";
  return name === "hex" ? "hexagons" : name === "triangle" ? "triangles" : "squares";
}

/** The face of a cube's net that holds this cell, if any does. */
export function faceAt({ cols }: Size, index: number) {
  const side = cols / 4;
  const [row, col] = [Math.floor(index / cols / side), Math.floor((index % cols) / side)];
  return FACES.find((face) => face.row === row && face.col === col);
}

export function pressSize({ board, rule }: Puzzle): Size {
  return rule.kind === "buttons" ? { rows: 1, cols: rule.buttons.length } : board;
}

export function lightCount(board: Grid): number {
  return board.cells.reduce((count, value) => count + Number(value !== HOLE), 0);
}

export function canWrap(rule: Rule): boolean {
  return rule.kind === "drawn" || (rule.kind === "named" && rule.name !== "cross");
}

export function goalGrid({ board, goal }: Puzzle): Grid {
  return typeof goal === "string" ? filled(board, goal === "on" ? 1 : 0) : goal;
}

export const statesAt = ({ states, lightStates }: Puzzle, index: number) =>
  lightStates ? at(lightStates, index) : states;

/** A puzzle's states, from one number or from one for each light. Null if they do not fit. */
export function statesOn(
  board: Grid,
  list: readonly number[],
): Pick<Puzzle, "states" | "lightStates"> | null {
  if (list.length !== 1 && list.length !== lightCount(board)) return null;
  const states = list.reduce((most, own) => Math.max(most, own), 2);
  if (list.every((own) => own === states)) return { states, lightStates: null };
  let light = 0;
  const lightStates = mapped(board, (value) => (value === HOLE ? HOLE : (list[light++] ?? 0)));
  return { states, lightStates };
}

/** The values of the lights in reading order, without the holes. */
export const lightsOf = ({ cells }: Grid) => [...cells.filter((value) => value !== HOLE)];

export const hasDials = ({ lightStates, bothWays, ends }: Puzzle) =>
  lightStates !== null || bothWays || ends !== "wrap";

/** Whether the order of the presses matters. */
export const isOrdered = ({ onlyLit, ends }: Puzzle) => onlyLit || ends !== "wrap";

/** Listed buttons have no lights of their own. */
export const canBeOnlyLit = (rule: Rule) => rule.kind === "named" || rule.kind === "drawn";

/** Throws for a puzzle that the engine may take, and that the page has no controls for. */
export function checkPuzzle(puzzle: Puzzle) {
  const { rule, layers, onlyLit } = puzzle;
  if ((layers ?? 0) > MOST_LAYERS) throw new Error(`it has over ${MOST_LAYERS} layers`);
  if (rule.kind === "buttons" && rule.buttons.length > MOST_BUTTONS)
    throw new Error(`it has over ${MOST_BUTTONS} buttons`);
  if (onlyLit && !canBeOnlyLit(rule)) throw new Error("only_lit needs a rule");
  if (/layers|cube/.test(shapeOf(puzzle)) && rule.kind !== "named")
    throw new Error("a solid or a cube needs a rule’s name");
}

/** For a board that was read with the states of another, which say nothing of its own. */
export function withFewestStates(puzzle: Puzzle): Puzzle {
  const states = puzzle.board.cells.reduce((most, value) => Math.max(most, value + 1), 2);
  return { ...puzzle, states };
}
