// The page's address, after its "#". People keep links, so whatever a version has ever read must
// open for ever: change a meaning only under a new version. docs/web.md has the format.
import { goesBack, spellSteps } from "../puzzle/buttons.ts";
import type { Button } from "../puzzle/buttons.ts";
import { spell } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { memoised } from "../memo.ts";
import type { Press } from "../puzzle/presses.ts";
import { lightsOf } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Heaps } from "../state/heaps.ts";
import type { GameFacts } from "../worker/protocol.ts";
import { pack } from "./packing.ts";

export const VERSION = 1;
/** Mail and chat programs cut addresses not far above this, so longer ones are compressed. */
const LONGEST_PLAIN = 1000;

export type Scene =
  | { mode: "solve"; puzzle: Puzzle }
  | { mode: "play"; puzzle: Puzzle; moves: readonly Press[] }
  | { mode: "coins"; facts: GameFacts; position: Grid }
  | { mode: "heaps"; game: string; heaps: Heaps };

/** A field that is false has its default. */
type Fields = Record<string, string | false>;

function buttonFields(buttons: readonly Button[]): Fields {
  const signed = buttons.some(goesBack);
  const names = buttons.map(({ name }) => name.replace(/[%;]/g, encodeURIComponent));
  return {
    buttons: !signed && buttons.map(({ steps }) => steps.join()).join(";"),
    steps: signed && buttons.map(({ steps }) => spellSteps(steps)).join(";"),
    names: names.some(Boolean) && names.join(";"),
  };
}

function ruleFields(puzzle: Puzzle): Fields {
  const { rule, layers, states, lightStates, bothWays, ends, wrap, goal, locked, onlyLit } = puzzle;
  return {
    rule:
      rule.kind === "drawn"
        ? spell(rule.weights)
        : rule.kind === "named" && rule.name !== "plus" && rule.name,
    ...(rule.kind === "buttons" && buttonFields(rule.buttons)),
    flip: rule.kind === "flip" && rule.id,
    layers: layers !== null && String(layers),
    states: lightStates ? lightsOf(lightStates).join() : states !== 2 && String(states),
    both_ways: bothWays && "1",
    ends: ends !== "wrap" && ends,
    wrap: wrap !== "none" && wrap,
    goal: goal !== "off" && (typeof goal === "string" ? goal : spell(goal)),
    locked: locked !== null && locked.cells.includes(1) && spell(locked),
    only_lit: onlyLit && "1",
  };
}

export const isClassic = (puzzle: Puzzle) => !Object.values(ruleFields(puzzle)).some(Boolean);

// The size and the board come last, so that a link which is cut short cannot pass for whole.
const boardFields = (board: Grid): Fields => ({
  size: `${board.rows}x${board.cols}`,
  board: spell(board),
});

function fieldsOf(scene: Scene): Fields {
  const { mode } = scene;
  switch (mode) {
    case "solve":
      return { ...ruleFields(scene.puzzle), ...boardFields(scene.puzzle.board) };
    case "play": {
      // The complement of an index is already the number of its button, below 0.
      const numbers = scene.moves.map((press) => (press < 0 ? press : press + 1));
      const moves = numbers.length > 0 && numbers.join();
      return { mode, ...ruleFields(scene.puzzle), moves, ...boardFields(scene.puzzle.board) };
    }
    case "coins":
      return { mode, game: scene.facts.name, ...boardFields(scene.position) };
    case "heaps":
      return {
        mode,
        heaps: scene.heaps.join(","),
        game: scene.game,
        size: String(scene.heaps.length),
      };
  }
}

export const textOf = memoised((scene: Scene): string => {
  const escape = (value: string) =>
    value
      .replace(/\p{Surrogate}/gu, "\uFFFD")
      .replace(/[^\w/,;:?.-]+/g, (others) => encodeURIComponent(others));
  const fields = Object.entries(fieldsOf(scene));
  return fields
    .flatMap(([key, value]) => (value === false ? [] : [`${key}=${escape(value)}`]))
    .join("&");
});

/** Null if it would be too long. */
export function plainLink(scene: Scene): string | null {
  const text = textOf(scene);
  return text.length > LONGEST_PLAIN ? null : `v=${VERSION}&${text}`;
}

export async function packedLink(scene: Scene): Promise<string> {
  return plainLink(scene) ?? `v=${VERSION}&z=${await pack(textOf(scene))}`;
}

/** The same for two puzzles just if they are the same. */
export const keyOf = memoised((puzzle: Puzzle) => textOf({ mode: "solve", puzzle }));
