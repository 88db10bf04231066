// A lights puzzle, as the engine takes it and a link holds it.
import { HOLE, filled } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";

export type Rule =
  | { readonly kind: "named"; readonly name: string }
  | { readonly kind: "drawn"; readonly weights: Grid }
  /** For each button, the lights that it advances, counted from 0. */
  | { readonly kind: "buttons"; readonly lights: readonly (readonly number[])[] }
  /** The press matrix of a game ID of Simon Tatham's Flip. */
  | { readonly kind: "flip"; readonly id: string };

export const WRAPS = ["none", "horizontal", "vertical", "both", "all", "cube"] as const;
export const UNIFORM_GOALS = ["off", "on", "same"] as const;
export type Wrap = (typeof WRAPS)[number];
export type UniformGoal = (typeof UNIFORM_GOALS)[number];

export interface Puzzle {
  /** A solid's layers lie one below another, and a cube is its net. */
  readonly board: Grid;
  /** Null unless it is a solid. */
  readonly layers: number | null;
  readonly rule: Rule;
  readonly states: number;
  readonly wrap: Wrap;
  readonly goal: UniformGoal | Grid;
  /** Shaped like the presses. */
  readonly locked: Grid | null;
  readonly onlyLit: boolean;
}

export type Shape = "squares" | "hexagons" | "triangles" | "layers" | "cube";

export const PLUS: Rule = { kind: "named", name: "plus" };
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
  return rule.kind === "buttons" ? { rows: 1, cols: rule.lights.length } : board;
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
