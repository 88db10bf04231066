// The whole page's state: a value for each tab. A scene is the part of one that a link holds.
import type { Scene } from "../link/write.ts";
import { COIN_GAMES, HEAP_GAMES } from "../words/games.ts";
import {
  FIRST_COINS,
  coinFaults,
  coinsKey,
  isKnown,
  startOf,
  withFacts,
  withStart,
} from "./coins.ts";
import type { CoinsValue } from "./coins.ts";
import { FIRST_HEAPS, heapsKey, isAccepted, readHeaps } from "./heaps.ts";
import type { HeapsValue } from "./heaps.ts";
import { gameOf, matchOf, positionOf } from "./match.ts";
import { FIRST_PLAY, levelOf, withEarlier, withLevel, withOwnLevelAlone } from "./play.ts";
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
    const match = matchOf(value, coinsKey(value));
    return {
      mode: "coins",
      facts: value.facts,
      position: match ? positionOf(match) : startOf(value),
    };
  },
  heaps(value) {
    const match = matchOf(value, heapsKey(value));
    const heaps = match ? positionOf(match) : readHeaps(value.sizes);
    if (!isAccepted(value)) return null;
    return heaps && { mode: "heaps", game: gameOf(value), heaps };
  },
};

export function sceneOf<T extends TabName>(tab: T, value: Values[T]): Scene | null {
  return SCENES[tab](value);
}

/** A link has a level's moves only if the player asks for them. */
export const withoutMoves = (scene: Scene): Scene =>
  scene.mode === "play" ? { ...scene, moves: [] } : scene;

interface Undoing<Value> {
  /** What is worth keeping of a value that an edit replaces. */
  remembered(value: Value): Value;
  recalled(now: Value, earlier: Value): Value;
  /** Whether going from `now` to `next` ends a game in which moves were made. */
  endsAGame(now: Value, next: Value): boolean;
}

const WHOLE = {
  remembered: <Value>(value: Value) => value,
  recalled: <Value>(_now: Value, earlier: Value) => earlier,
};

const endsAMatch = ({ match }: Values["coins" | "heaps"], next: Values["coins" | "heaps"]) =>
  (match?.positions.length ?? 0) > 1 && JSON.stringify(match) !== JSON.stringify(next.match);

export const UNDOING: { [T in TabName]: Undoing<Values[T]> } = {
  solve: {
    ...WHOLE,
    remembered: (value) => ({ ...value, searching: false }),
    endsAGame: () => false,
  },
  play: {
    remembered: withOwnLevelAlone,
    recalled: withEarlier,
    endsAGame: (now, next) =>
      now.levels.some((level) => level.moves.length > 0 && !next.levels.includes(level)),
  },
  coins: { ...WHOLE, endsAGame: endsAMatch },
  heaps: { ...WHOLE, endsAGame: endsAMatch },
};

function choiceOf(games: readonly { game: string }[], expression: string) {
  return games.some(({ game }) => game === expression)
    ? { choice: expression }
    : { choice: "", expression };
}

/** The value of the scene's tab, with the scene on show. */
export function withScene(values: Values, scene: Scene): Values[TabName] {
  const { solve, play, coins, heaps } = values;
  switch (scene.mode) {
    case "solve":
      return opened(solve, setupOf(scene.puzzle), "steps");
    case "play": {
      const { puzzle, moves } = scene;
      // With no difficulty, it takes the place of no level that the player chose.
      const value: PlayValue = { ...play, setup: setupOf(puzzle), difficulty: "" };
      return withLevel(value, { board: puzzle.board, moves });
    }
    case "coins": {
      const { facts, position } = scene;
      const value = { ...coins, ...choiceOf(COIN_GAMES, facts.name), typos: {}, match: null };
      return withStart(withFacts(value, { ...facts, text: facts.name }), position);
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
