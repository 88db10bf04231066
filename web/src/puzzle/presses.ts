// Presses of a lights puzzle's buttons.
import type { Size } from "./grid.ts";

/** How often each button is pressed. A number below 0 means so many backwards. */
export interface Presses extends Size {
  readonly cells: Int32Array;
}

/** One press: its button's index, or the complement of that (`~index`) if it goes backwards. */
export type Press = number;

export const buttonOf = (press: Press) => (press < 0 ? ~press : press);
export const pressOf = (button: number, times: number): Press => (times < 0 ? ~button : button);

/** Presses, with their order where that is known. */
export interface Moves {
  readonly presses: Presses;
  readonly sequence: readonly Press[] | null;
}

export function noPresses({ rows, cols }: Size): Presses {
  return { rows, cols, cells: new Int32Array(rows * cols) };
}

export function movesOf(size: Size, sequence: readonly Press[]): Moves {
  const presses = noPresses(size);
  for (const press of sequence) {
    const button = buttonOf(press);
    presses.cells[button] = (presses.cells[button] ?? 0) + (press < 0 ? -1 : 1);
  }
  return { presses, sequence };
}

export function totalOf({ cells }: Presses): number {
  return cells.reduce((total, times) => total + Math.abs(times), 0);
}

export const modulo = (value: number, modulus: number) => ((value % modulus) + modulus) % modulus;
