// What the Play tab holds.
import { HOLE, mapped } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { keyOf } from "../link/write.ts";
import { memoised } from "../memo.ts";
import { FIRST_PUZZLE } from "../presets.ts";
import { puzzleOf, setupOf } from "./setup.ts";
import type { Setup } from "./setup.ts";

/** The last levels are kept, so that changing a choice back brings back its level. */
const MOST_LEVELS = 8;
const MOST_CELLS = 1_000_000;

/** "" from when a level came in a link, until one is chosen. It makes levels as "medium" does. */
export type Difficulty = "" | "easy" | "medium" | "hard" | "hardest";

export interface Level {
  /** The rules and the difficulty that it is for. */
  readonly key: string;
  readonly board: Grid;
  readonly moves: readonly number[];
  readonly hinted: boolean;
}

export interface PlayValue {
  /** Of its board, only the holes count. */
  readonly setup: Setup;
  readonly difficulty: Difficulty;
  readonly levels: readonly Level[];
}

export const FIRST_PLAY: PlayValue = {
  setup: setupOf(FIRST_PUZZLE),
  difficulty: "medium",
  levels: [],
};

/** The same for two setups that differ only in which lights are lit. */
export const rulesKey = memoised((setup: Setup): string => {
  const puzzle = puzzleOf(setup);
  return keyOf({ ...puzzle, board: mapped(puzzle.board, (value) => (value === HOLE ? HOLE : 1)) });
});

const levelKey = ({ setup, difficulty }: PlayValue) => `${rulesKey(setup)} ${difficulty}`;

/** Null until one has been made. */
export function levelOf(value: PlayValue): Level | null {
  return value.levels.find(({ key }) => key === levelKey(value)) ?? null;
}

export function withoutLevel(value: PlayValue): PlayValue {
  return { ...value, levels: value.levels.filter(({ key }) => key !== levelKey(value)) };
}

export function withLevel(
  value: PlayValue,
  board: Grid,
  moves: readonly number[] = [],
  hinted = false,
): PlayValue {
  const levels = [...withoutLevel(value).levels, { key: levelKey(value), board, moves, hinted }];
  const cells = () => levels.reduce((sum, level) => sum + level.board.cells.length, 0);
  while (levels.length > MOST_LEVELS || (levels.length > 1 && cells() > MOST_CELLS)) levels.shift();
  return { ...value, levels };
}
