// A place in the steps of an answer.
import { at } from "../puzzle/grid.ts";
import { memoised } from "../memo.ts";
import { buttonOf, movesOf, noPresses } from "../puzzle/presses.ts";
import type { Moves, Press, Presses } from "../puzzle/presses.ts";
import type { Solved } from "../worker/protocol.ts";

export interface Walk {
  /** It is kept, since another run might give another. */
  readonly answer: Solved;
  /** The button of each step that is done. */
  readonly done: readonly number[];
}

/** One line of the steps: all the presses of a button, or those that follow each other. */
export interface Step {
  readonly button: number;
  /** Below 0 if they go backwards. */
  readonly times: number;
}

export interface Progress {
  readonly next: Step | null;
  readonly made: Moves;
  readonly ringed: Presses;
  /** How many presses are to come. */
  readonly left: number;
}

/** A ring on a later press would invite a wrong one, so only the next has one. */
function progressInOrder({ answer, done }: Walk, sequence: readonly Press[]): Progress {
  const starts = [...sequence.keys()].filter((place) => sequence[place] !== sequence[place - 1]);
  const [start = sequence.length, end = sequence.length] = starts.slice(done.length);
  const press = sequence[start];
  const next =
    press === undefined
      ? null
      : { button: buttonOf(press), times: press < 0 ? start - end : end - start };
  return {
    next,
    made: movesOf(answer.presses, sequence.slice(0, start)),
    ringed: movesOf(answer.presses, sequence.slice(start, end)).presses,
    left: sequence.length - start,
  };
}

export const progressOf = memoised((walk: Walk): Progress => {
  const { presses, sequence, total } = walk.answer;
  if (sequence) return progressInOrder(walk, sequence);
  const made = noPresses(presses);
  const ringed = { ...presses, cells: presses.cells.slice() };
  let left = total;
  for (const button of walk.done) {
    made.cells[button] = at(presses, button);
    ringed.cells[button] = 0;
    left -= Math.abs(at(presses, button));
  }
  const first = ringed.cells.findIndex((times) => times !== 0);
  const next = first < 0 ? null : { button: first, times: at(ringed, first) };
  return { next, made: { presses: made, sequence: null }, ringed, left };
});
