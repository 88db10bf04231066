// What the Solve tab holds. It is either setting a board or following its steps.
import { keyOf } from "../link/write.ts";
import { FIRST_PUZZLE } from "../puzzle/presets.ts";
import { puzzleOf, setupOf } from "./setup.ts";
import type { Setup } from "./setup.ts";
import type { Walk } from "./steps.ts";

export interface SolveValue {
  readonly setup: Setup;
  /** What a tap on the board does: it sets one of three things, or makes a step. */
  readonly tool: "lights" | "holes" | "locks" | "steps";
  /** The answer that was followed or searched for. Every change of the setup ends it. */
  readonly walk: Walk | null;
  readonly searching: boolean;
}

export const FIRST_SOLVE: SolveValue = {
  setup: setupOf(FIRST_PUZZLE),
  tool: "lights",
  walk: null,
  searching: false,
};

export function withSetup({ tool }: SolveValue, setup: Setup): SolveValue {
  return { setup, tool: tool === "steps" ? "lights" : tool, walk: null, searching: false };
}

/** A whole puzzle from elsewhere, at its start. If it is the same, a search need not run again. */
export function opened(value: SolveValue, setup: Setup, tool: "lights" | "steps"): SolveValue {
  const isSame = keyOf(puzzleOf(setup)) === keyOf(puzzleOf(value.setup));
  const walk = isSame && value.walk ? { ...value.walk, done: [] } : null;
  return { setup, tool, walk, searching: false };
}
