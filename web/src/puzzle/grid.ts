import { memoised } from "../memo.ts";

export const HOLE = -1;
/** In a goal, any value. */
export const ANY = -2;

/** The longest side of a lights board on this page. */
export const LONGEST_SIDE = 2000;

/** A rectangle of values from 0 to 255, `HOLE` or `ANY`, in reading order. Never changed in place. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Int16Array;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export function filled({ rows, cols }: Size, value: number): Grid {
  return { rows, cols, cells: new Int16Array(rows * cols).fill(value) };
}

export function at(grid: { readonly cells: ArrayLike<number> } | null, index: number): number {
  return grid?.cells[index] ?? 0;
}

export function withCell(grid: Grid, index: number, value: number): Grid {
  const cells = grid.cells.slice();
  cells[index] = value;
  return { ...grid, cells };
}

export function mapped(grid: Grid, change: (value: number, index: number) => number): Grid {
  return { ...grid, cells: grid.cells.map(change) };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

/** Cuts or pads evenly on every side, as a stencil needs. */
export function recentred(grid: Grid, side: number): Grid {
  const result = filled({ rows: side, cols: side }, 0);
  grid.cells.forEach((value, index) => {
    const row = Math.floor(index / grid.cols) + (side - grid.rows) / 2;
    const col = (index % grid.cols) + (side - grid.cols) / 2;
    if (Math.min(row, col) >= 0 && Math.max(row, col) < side)
      result.cells[row * side + col] = value;
  });
  return result;
}

/** The indices of the cells above 0. */
export function marked({ cells }: Grid): number[] {
  const indices: number[] = [];
  cells.forEach((value, index) => value > 0 && indices.push(index));
  return indices;
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return sameSize(a, b) && a.cells.every((value, index) => value === b.cells[index]);
}

/** As text that the engine reads back: a size if every cell is 1, and else rows joined by "/". */
export const spell = memoised(({ rows, cols, cells }: Grid): string => {
  if (cells.every((value) => value === 1)) return `${rows}x${cols}`;
  const cell = (value: number) => (value === HOLE ? "_" : value === ANY ? "?" : String(value));
  const wide = cells.some((value) => value > 9);
  // Without a comma after it, a lone "12" would be two cells.
  const end = cols === 1 ? "," : "";
  const decoder = new TextDecoder();
  const codes = Uint8Array.from({ length: 10 - ANY }, (_, i) => cell(i + ANY).charCodeAt(0));
  return Array.from({ length: rows }, (_, row) => {
    const values = cells.subarray(row * cols, (row + 1) * cols);
    if (wide) return Array.from(values, cell).join(",") + end;
    const bytes = new Uint8Array(cols);
    for (let col = 0; col < cols; col++) bytes[col] = codes[(values[col] ?? 0) - ANY] ?? 0;
    return decoder.decode(bytes);
  }).join("/");
});
