// The whole page's state: a value for each tab. A scene is the part of one that a link holds.
import { sameGrid } from "../grid.ts";
import { textOf } from "../link/write.ts";
import type { Scene } from "../link/write.ts";
import { COIN_GAMES, HEAP_GAMES } from "../words/games.ts";
import { FIRST_COINS, coinFaults, coinMatchOf, isKnown, startOf, withStart } from "./coins.ts";
import type { CoinsValue } from "./coins.ts";
import { FIRST_HEAPS, heapGameOf, heapMatchOf, readHeaps } from "./heaps.ts";
import type { HeapsValue } from "./heaps.ts";
import { positionOf } from "./match.ts";
import { FIRST_PLAY, levelOf, withLevel } from "./play.ts";
import type { PlayValue } from "./play.ts";
import { faultsIn, puzzleOf, setupOf } from "./setup.ts";
import { FIRST_SOLVE, opened } from "./solve.ts";
import type { SolveValue } from "./solve.ts";

export interface Values {
  readonly solve: SolveValue;
  readonly play: PlayValue;
  readonly coins: CoinsValue;
  readonly heaps: HeapsValue;
}
export type TabName = keyof Values;

export const FIRST_VALUES: Values = {
  solve: FIRST_SOLVE,
  play: FIRST_PLAY,
  coins: FIRST_COINS,
  heaps: FIRST_HEAPS,
};
export const TAB_NAMES = Object.keys(FIRST_VALUES) as TabName[];

/** Each gives null while a field is mistyped, or the engine has yet to fill something in. */
const SCENES: { [T in TabName]: (value: Values[T]) => Scene | null } = {
  solve: ({ setup }) =>
    faultsIn(setup).size > 0 ? null : { mode: "solve", puzzle: puzzleOf(setup) },
  play(value) {
    const level = levelOf(value);
    if (!level || faultsIn(value.setup).size > 0) return null;
    const puzzle = { ...puzzleOf(value.setup), board: level.board };
    return { mode: "play", puzzle, moves: level.moves };
  },
  coins(value) {
    if (!isKnown(value) || coinFaults(value).size > 0) return null;
    const match = coinMatchOf(value);
    return {
      mode: "coins",
      facts: value.facts,
      position: match ? positionOf(match) : startOf(value),
    };
  },
  heaps(value) {
    const match = heapMatchOf(value);
    const heaps = match ? positionOf(match) : readHeaps(value.sizes);
    if (!value.choice && value.accepted !== value.expression) return null;
    return heaps && { mode: "heaps", game: heapGameOf(value), heaps };
  },
};

export function sceneOf<T extends TabName>(tab: T, value: Values[T]): Scene | null {
  return SCENES[tab](value);
}

function choiceOf(games: readonly { game: string }[], expression: string) {
  return games.some(({ game }) => game === expression)
    ? { choice: expression }
    : { choice: "", expression };
}

/** The value of the scene's tab, with the scene on show. What the tab has made of the same stays. */
export function withScene(values: Values, scene: Scene): Values[TabName] {
  const { solve, play, coins, heaps } = values;
  const shown = sceneOf(scene.mode, values[scene.mode]);
  if (shown && textOf(shown) === textOf(scene)) return values[scene.mode];
  switch (scene.mode) {
    case "solve":
      return opened(solve, setupOf(scene.puzzle));
    case "play": {
      const { puzzle, moves } = scene;
      const fresh = { ...play, setup: setupOf(puzzle) };
      const level = levelOf(fresh);
      const difficulty = level && sameGrid(level.board, puzzle.board) ? play.difficulty : "";
      return withLevel({ ...fresh, difficulty }, puzzle.board, moves);
    }
    case "coins": {
      const facts = { ...scene.facts, text: scene.facts.name };
      const value = {
        ...coins,
        ...choiceOf(COIN_GAMES, facts.name),
        facts,
        typos: {},
        match: null,
      };
      return withStart(value, scene.position);
    }
    case "heaps":
      return {
        ...heaps,
        ...choiceOf(HEAP_GAMES, scene.game),
        accepted: scene.game,
        sizes: scene.heaps.join(", "),
        match: null,
      };
  }
}
