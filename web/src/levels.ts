// Levels for Play. Part of a shortest solution is a shortest solution of what it alone would solve,
// so a level of any length is the puzzle's hardest level, with the rest of its presses made.
import { at, filled, marked } from "./grid.ts";
import type { Grid } from "./grid.ts";
import { LastAnswer } from "./memo.ts";
import { puzzleOf } from "./state/setup.ts";
import type { Setup } from "./state/setup.ts";
import { rulesKey } from "./state/play.ts";
import type { Difficulty } from "./state/play.ts";
import type { Answer, Ask } from "./worker/protocol.ts";

/** Of the hardest level's presses: 3, 7, 11 and 15 on the classic board. */
const SHARES = { easy: 0.2, medium: 0.45, hard: 0.72, hardest: 1 };
const SECONDS = 2;
/** Where only lit cells can be pressed, so many levels are tried for one that needs no detour. */
const MOST_TRIES = 30;

/** One serves all of a puzzle's easier levels: a search that is cut short may differ by the run. */
const hardest = new LastAnswer<Answer<"hardest">>();

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);

/** `wanted` of the `total` presses, with each choice as likely. */
function someOf(presses: Grid, total: number, wanted: number): Grid {
  const some = filled(presses, 0);
  for (const index of marked(presses)) {
    for (let left = at(presses, index); left > 0; left--) {
      if (randomBelow(total--) >= wanted) continue;
      some.cells[index] = at(some, index) + 1;
      wanted--;
    }
  }
  return some;
}

/** Throws if the puzzle has no level. */
export async function makeLevel(ask: Ask, setup: Setup, difficulty: Difficulty): Promise<Grid> {
  const puzzle = puzzleOf(setup);
  const find = () => ask("hardest", { puzzle, seed: randomBelow(2 ** 32), seconds: SECONDS });
  const isNew = hardest.peek(rulesKey(setup)) === null;
  const first = await hardest.get(rulesKey(setup), find);
  if (first.total === 0)
    throw new Error("no press changes anything that the goal cares about, so there is no level");
  const length = Math.ceil(SHARES[difficulty || "medium"] * first.total - 1e-9);
  const deadline = performance.now() + 1000 * SECONDS;
  let playable: Grid | null = null;
  for (let tries = 0; tries < MOST_TRIES && (!playable || performance.now() < deadline); tries++) {
    const other = length === first.total && (tries > 0 || !isNew) ? await find() : first;
    const { board, presses, total } = other.total >= length ? other : first;
    const made = someOf(presses, total, total - length);
    const level = (await ask("apply", { puzzle: { ...puzzle, board }, presses: made })).board;
    if (!puzzle.onlyLit) return level;
    const answer = await ask("solve", { puzzle: { ...puzzle, board: level }, seconds: SECONDS });
    if (answer.solvable && answer.total === length) return level;
    if (answer.solvable) playable = level;
  }
  if (playable) return playable;
  throw new Error("no level was found that presses on lit cells alone can solve");
}
