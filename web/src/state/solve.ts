// What the Solve tab holds.
import { at } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { keyOf } from "../link/write.ts";
import { FIRST_PUZZLE } from "../presets.ts";
import type { Solved } from "../worker/protocol.ts";
import { puzzleOf, setupOf } from "./setup.ts";
import type { Setup } from "./setup.ts";

/** Undo goes back this far, or less where the boards are large. */
const MOST_EARLIER = 100;
const MOST_EARLIER_CELLS = 1_000_000;

/** An answer that took a search, or that is being followed. Another run might give another. */
export interface Kept {
  /** Of its puzzle. */
  readonly key: string;
  readonly answer: Solved;
  /** The button of each step that is done. */
  readonly done: readonly number[];
}

export interface SolveValue {
  readonly setup: Setup;
  readonly kept: Kept | null;
  readonly tool: "lights" | "holes" | "locks";
  readonly searching: boolean;
  readonly earlier: readonly Pick<SolveValue, "setup" | "kept">[];
}

export const FIRST_SOLVE: SolveValue = {
  setup: setupOf(FIRST_PUZZLE),
  kept: null,
  tool: "lights",
  searching: false,
  earlier: [],
};

export function keptOf({ setup, kept }: SolveValue): Kept | null {
  return kept && kept.key === keyOf(puzzleOf(setup)) ? kept : null;
}

/** With `continued`, this is one change with the last, as the keys typed in one field are. */
export function withSetup(value: SolveValue, setup: Setup, continued = false): SolveValue {
  if (continued) return { ...value, setup, searching: false };
  const earlier = [...value.earlier, { setup: value.setup, kept: value.kept }].slice(-MOST_EARLIER);
  const cells = () => earlier.reduce((sum, old) => sum + old.setup.board.cells.length, 0);
  while (earlier.length > 1 && cells() > MOST_EARLIER_CELLS) earlier.shift();
  return { ...value, setup, earlier, searching: false };
}

/** Another puzzle, as from a link or a paste. */
export function opened(value: SolveValue, setup: Setup): SolveValue {
  return {
    ...withSetup(value, setup),
    tool: "lights",
    kept: value.kept && { ...value.kept, done: [] },
  };
}

export function undone(value: SolveValue): SolveValue {
  return {
    ...value,
    ...value.earlier.at(-1),
    earlier: value.earlier.slice(0, -1),
    searching: false,
  };
}

/** One line of the steps: all the presses of a button, or those that follow each other. */
export interface Step {
  readonly button: number;
  readonly times: number;
}

export interface Progress {
  readonly next: Step | null;
  /** The presses that have been made, and those to ring. */
  readonly made: Grid;
  readonly ringed: Grid;
  readonly left: number;
}

function runsOf(sequence: readonly number[]): Step[] {
  const runs: { button: number; times: number }[] = [];
  for (const button of sequence) {
    const last = runs.at(-1);
    if (last?.button === button) last.times++;
    else runs.push({ button, times: 1 });
  }
  return runs;
}

export function progressOf(
  { answer, done }: Pick<Kept, "answer" | "done">,
  states: number,
): Progress {
  const { presses, sequence, total } = answer;
  const runs = sequence && runsOf(sequence);
  const steps =
    runs?.slice(0, done.length) ?? done.map((button) => ({ button, times: at(presses, button) }));
  const made = { ...presses, cells: new Int16Array(presses.cells.length) };
  // Where the order matters, a ring on a later press would invite a wrong one.
  const ringed = { ...presses, cells: runs ? made.cells.slice() : presses.cells.slice() };
  let left = total;
  for (const { button, times } of steps) {
    made.cells[button] = (at(made, button) + times) % states;
    ringed.cells[button] = 0;
    left -= times;
  }
  const first = ringed.cells.findIndex((times) => times > 0);
  const next =
    runs?.[done.length] ?? (first < 0 ? null : { button: first, times: at(ringed, first) });
  if (next) ringed.cells[next.button] = next.times;
  return { next, made, ringed, left };
}
