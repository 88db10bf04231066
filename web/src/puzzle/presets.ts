import type { Grid } from "./grid.ts";
import { CLASSIC } from "./puzzle.ts";
import type { Puzzle } from "./puzzle.ts";

/** What the page opens with. It is held as cells, so that it shows before the engine has loaded. */
// prettier-ignore
const FIRST_BOARD: Grid = { rows: 5, cols: 5, cells: Int16Array.of(
  0, 1, 0, 0, 1,
  1, 1, 1, 1, 1,
  0, 1, 0, 1, 1,
  1, 0, 1, 1, 1,
  1, 1, 0, 1, 0,
) };

export const FIRST_PUZZLE: Puzzle = { ...CLASSIC, board: FIRST_BOARD };

/** Puzzles to start from, each as a link. */
export const PRESETS: readonly { title: string; note: string; link: string }[] = [
  { title: "Classic", note: "5×5", link: "v=1&size=5x5&board=5x5" },
  { title: "All on", note: "3×3", link: "v=1&goal=on&size=3x3&board=011/100/101" },
  {
    title: "Three colours",
    note: "5×5",
    link: "v=1&states=3&size=5x5&board=02000/22200/02010/00111/00010",
  },
  { title: "Knight", note: "6×6", link: "v=1&rule=knight&size=6x6&board=6x6" },
  {
    title: "Ring of lamps",
    note: "8 in a loop",
    link: "v=1&wrap=horizontal&size=1x8&board=10110100",
  },
  {
    title: "Turning cubes",
    note: "4 states",
    link: "v=1&buttons=1,3;1,2,3;1,3,5;3,4,5;3,5&states=4&goal=same&size=1x5&board=30212",
  },
  {
    title: "Sliding plates",
    note: "7 places, both ways",
    link:
      "v=1&steps=1,-2;2,3;-1,3,5;4,-5;2,5&states=7&both_ways=1&ends=block" +
      "&goal=33333&size=1x5&board=61052",
  },
  {
    title: "Honeycomb",
    note: "19 hexagons",
    link: "v=1&rule=hex&size=5x5&board=111__/1111_/11111/_1111/__111",
  },
];
