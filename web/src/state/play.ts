// What the Play tab holds.
import { HOLE, mapped, sameGrid } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { keyOf } from "../link/write.ts";
import { memoised } from "../memo.ts";
import { FIRST_PUZZLE } from "../puzzle/presets.ts";
import type { Press, Presses } from "../puzzle/presses.ts";
import { puzzleOf, setupOf } from "./setup.ts";
import type { Setup } from "./setup.ts";

/** Changing a choice back brings back its level: any that has moves, and the last of the others. */
const MOST_UNTOUCHED = 30;
const MOST_CELLS = 1_000_000;

/** "" from when a level came in a link, until one is chosen. It makes levels as "medium" does. */
export type Difficulty = "" | "easy" | "medium" | "hard" | "hardest";

export interface Level {
  /** The rules and the difficulty that it is for. */
  readonly key: string;
  readonly board: Grid;
  /** A shortest one, where the level was made from it and any order will do. */
  readonly solution: Presses | null;
  readonly moves: readonly Press[];
  readonly hinted: boolean;
}

export interface PlayValue {
  /** Of its board, only the holes count. */
  readonly setup: Setup;
  readonly difficulty: Difficulty;
  readonly levels: readonly Level[];
  /** Which way a tap presses, where there are two. */
  readonly backwards: boolean;
}

export const FIRST_PLAY: PlayValue = {
  setup: setupOf(FIRST_PUZZLE),
  difficulty: "medium",
  levels: [],
  backwards: false,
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
  level: Pick<Level, "board"> & Partial<Level>,
): PlayValue {
  const others = withoutLevel(value).levels;
  const untouched = others.filter(({ moves }) => moves.length === 0).slice(-MOST_UNTOUCHED);
  const cells = () => untouched.reduce((sum, { board }) => sum + board.cells.length, 0);
  while (cells() > MOST_CELLS) untouched.shift();
  const kept = others.filter((other) => other.moves.length > 0 || untouched.includes(other));
  const own = { solution: null, moves: [], hinted: false, ...level, key: levelKey(value) };
  return { ...value, levels: [...kept, own] };
}

/** Undo needs only the level on show. */
export function withOwnLevelAlone(value: PlayValue): PlayValue {
  const level = levelOf(value);
  return { ...value, levels: level ? [level] : [] };
}

/** Moves that were made since on that level stay, and so do the levels of other settings. */
export function withEarlier(now: PlayValue, earlier: PlayValue): PlayValue {
  const value = { ...earlier, levels: now.levels };
  const [then, since] = [levelOf(earlier), levelOf(value)];
  if (!then) return value;
  const wentOn =
    since &&
    sameGrid(since.board, then.board) &&
    then.moves.every((press, place) => press === since.moves[place]);
  return wentOn ? value : withLevel(value, then);
}
