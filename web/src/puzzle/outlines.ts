// The usual outlines: a hexagon of hexagons, and a triangle of triangles.
import { HOLE, at, sameSize } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";
import { memoised } from "../memo.ts";
import { shapeOf } from "./puzzle.ts";
import type { Puzzle, Shape } from "./puzzle.ts";

export interface Outline extends Size {
  /** How many cells lie along each edge. */
  readonly side: number;
  holds(index: number): boolean;
}

/** Null for a shape that has none. */
export function outlineOf(shape: Shape, side: number): Outline | null {
  const within = (rows: number, cols: number, holds: (row: number, col: number) => boolean) => ({
    side,
    rows,
    cols,
    holds: (index: number) => holds(Math.floor(index / cols), index % cols),
  });
  if (shape === "hexagons")
    return within(2 * side - 1, 2 * side - 1, (row, col) => Math.abs(row - col) < side);
  // The top cell must point up, which those of the first row do in the even columns.
  const top = side - (side % 2);
  if (shape !== "triangles") return null;
  return within(side, top + side, (row, col) => Math.abs(col - top) <= row);
}

/** The outline that the board's holes draw, if they do. It may have more holes inside. */
export const outlineOfPuzzle = memoised((puzzle: Puzzle): Outline | null => {
  const { board } = puzzle;
  const shape = shapeOf(puzzle);
  const outline = outlineOf(shape, shape === "hexagons" ? (board.rows + 1) >> 1 : board.rows);
  if (!outline || !sameSize(outline, board)) return null;
  return board.cells.every((value, index) => value === HOLE || outline.holds(index))
    ? outline
    : null;
});

/** `outside` gives the cells that lie outside, as one value or from a grid of the same size. */
export function withOutside(grid: Grid, outline: Outline | null, outside: Grid | number): Grid {
  if (!outline) return grid;
  const other = (index: number) => (typeof outside === "number" ? outside : at(outside, index));
  return {
    ...grid,
    cells: grid.cells.map((value, index) => (outline.holds(index) ? value : other(index))),
  };
}
