// The next press in a level of Play.
import { at } from "./puzzle/grid.ts";
import type { Grid } from "./puzzle/grid.ts";
import { modulo, totalOf } from "./puzzle/presses.ts";
import type { Presses } from "./puzzle/presses.ts";
import { hasDials, isOrdered } from "./puzzle/puzzle.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import type { Answer, Ask } from "./worker/protocol.ts";

export interface Standing {
  /** As it is now, after the presses `made`. */
  board: Grid;
  made: Presses;
  /** Of the level at its start. */
  solution: Presses;
}

/**
 * Among very many solutions the engine's may be far longer than what is left of the level's own.
 * Each gets shorter when it is followed, so the shorter of the two always leads to the end.
 */
export async function findHint(
  ask: Ask,
  puzzle: Puzzle,
  { board, made, solution }: Standing,
  seconds: number,
): Promise<Answer<"hint">> {
  const engines = await ask("hint", { puzzle: { ...puzzle, board }, seconds });
  if (isOrdered(puzzle) || hasDials(puzzle)) return engines;
  const cells = solution.cells.map((times, index) =>
    modulo(times - at(made, index), puzzle.states),
  );
  const total = totalOf({ ...solution, cells });
  if (engines && engines.total <= total) return engines;
  return { press: cells.findIndex((times) => times > 0), total };
}
