// Cells that outlast a change of size. What a smaller size hides stays on the sheet.
import { HOLE, LONGEST_SIDE, at, filled } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { FACES } from "../puzzle/puzzle.ts";

export interface Extent {
  readonly layers: number;
  /** Of one layer. */
  readonly rows: number;
  readonly cols: number;
}

/** Its layers lie one below another. */
export interface Sheet extends Grid {
  readonly layers: number;
}

export const BLANK: Sheet = { layers: 1, ...filled({ rows: 1, cols: 1 }, 0) };

export const sheetOf = (grid: Grid, layers = 1): Sheet => ({ ...grid, layers });
export const extentOf = ({ layers, rows, cols }: Sheet): Extent => ({
  layers,
  rows: rows / layers,
  cols,
});

/** Copies the part that the two have in common, at the top left of the first layers. */
function copy(from: Sheet, to: Sheet): Sheet {
  const [source, target] = [extentOf(from), extentOf(to)];
  const width = Math.min(from.cols, to.cols);
  for (let layer = 0; layer < Math.min(from.layers, to.layers); layer++) {
    for (let row = 0; row < Math.min(source.rows, target.rows); row++) {
      const start = (layer * source.rows + row) * from.cols;
      to.cells.set(
        from.cells.subarray(start, start + width),
        (layer * target.rows + row) * to.cols,
      );
    }
  }
  return to;
}

/** The part on show. `fill` stands where the sheet does not reach. */
export function cut(sheet: Sheet, { layers, rows, cols }: Extent, fill = 0): Sheet {
  return copy(sheet, sheetOf(filled({ rows: layers * rows, cols }, fill), layers));
}

/** The sheet with `part` written over it. */
export function overwritten(sheet: Sheet, part: Sheet): Sheet {
  const [old, own] = [extentOf(sheet), extentOf(part)];
  const longer = (side: keyof Extent) => Math.max(old[side], own[side]);
  const both = { layers: longer("layers"), rows: longer("rows"), cols: longer("cols") };
  const fits = both.layers * both.rows * both.cols <= LONGEST_SIDE ** 2;
  return fits ? copy(part, cut(sheet, both)) : part;
}

/** For each cell of six faces that lie as layers, its index in their net. */
function placesInNet(side: number): Int32Array {
  return Int32Array.from({ length: FACES.length * side * side }, (_, index) => {
    const face = FACES[Math.floor(index / side / side)] ?? FACES[0];
    const row = face.row * side + (Math.floor(index / side) % side);
    return row * 4 * side + face.col * side + (index % side);
  });
}

export function netOf(faces: Grid, outside = HOLE): Grid {
  const net = filled({ rows: 3 * faces.cols, cols: 4 * faces.cols }, outside);
  placesInNet(faces.cols).forEach((place, index) => (net.cells[place] = at(faces, index)));
  return net;
}

export function facesOf(net: Grid): Sheet {
  const side = net.cols / 4;
  const cells = Int16Array.from(placesInNet(side), (place) => at(net, place));
  return { layers: FACES.length, rows: FACES.length * side, cols: side, cells };
}
