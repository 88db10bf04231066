// Levels for Play. Part of a shortest solution is a shortest solution of what it alone would solve,
// so a level of any length is the puzzle's hardest level, with the rest of its presses made.
import { at, sameGrid } from "./puzzle/grid.ts";
import type { Grid } from "./puzzle/grid.ts";
import { LastAnswer } from "./memo.ts";
import { movesOf, noPresses } from "./puzzle/presses.ts";
import type { Presses } from "./puzzle/presses.ts";
import { isOrdered } from "./puzzle/puzzle.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import { rulesKey } from "./state/play.ts";
import type { Difficulty, Level } from "./state/play.ts";
import { puzzleOf } from "./state/setup.ts";
import type { Setup } from "./state/setup.ts";
import type { Ask, Generated } from "./worker/protocol.ts";

/** Of the hardest level's presses: 3, 7, 11 and 15 on the classic board. */
const SHARES = { easy: 0.2, medium: 0.45, hard: 0.72, hardest: 1 };
/** On a large board, a share would still be hundreds of presses. */
const MOST_PRESSES = { easy: 20, medium: 60, hard: 180, hardest: Infinity };
const SECONDS = 2;
/** Where only lit cells can be pressed, so many levels are tried for one that needs no detour. */
const MOST_TRIES = 30;

export type NewLevel = Pick<Level, "board" | "solution">;

/** One serves all of a puzzle's easier levels: a search that is cut short may differ by the run. */
const hardest = new LastAnswer<Generated>();

const randomBelow = (bound: number) => Math.floor(Math.random() * bound);
const search = (puzzle: Puzzle) => ({ puzzle, seed: randomBelow(2 ** 32), seconds: SECONDS });

/** `wanted` of the `total` presses, with each choice as likely. */
function someOf(presses: Presses, total: number, wanted: number): Presses {
  const some = noPresses(presses);
  presses.cells.forEach((times, index) => {
    for (let left = Math.abs(times); left > 0; left--) {
      if (randomBelow(total--) >= wanted) continue;
      some.cells[index] = at(some, index) + Math.sign(times);
      wanted--;
    }
  });
  return some;
}

async function shortened(ask: Ask, puzzle: Puzzle, whole: Generated, length: number) {
  const { board, presses, sequence, total } = whole;
  const moves = sequence
    ? movesOf(presses, sequence.slice(0, total - length))
    : { presses: someOf(presses, total, total - length), sequence };
  const cells = presses.cells.map((times, index) => times - at(moves.presses, index));
  const level: NewLevel = {
    board: (await ask("apply", { puzzle: { ...puzzle, board }, moves })).board,
    solution: isOrdered(puzzle) ? null : { ...presses, cells },
  };
  return level;
}

/** It differs from the board `before`, unless no other is found. Throws if there is no level. */
export async function makeLevel(
  ask: Ask,
  setup: Setup,
  difficulty: Difficulty,
  before: Grid | null,
): Promise<NewLevel> {
  const puzzle = puzzleOf(setup);
  const find = () => ask("hardest", search(puzzle));
  const isNew = hardest.peek(rulesKey(setup)) === null;
  const first = await hardest.get(rulesKey(setup), find);
  if (first.total === 0)
    throw new Error("no press changes anything that the goal cares about, so there is no level");
  const grade = difficulty || "medium";
  const length = Math.min(Math.ceil(SHARES[grade] * first.total - 1e-9), MOST_PRESSES[grade]);
  const isOld = ({ board }: { board: Grid }) => before !== null && sameGrid(board, before);
  const deadline = performance.now() + 1000 * SECONDS;
  let playable: NewLevel | null = null;
  for (let tries = 0; tries < MOST_TRIES && (!playable || performance.now() < deadline); tries++) {
    const other = length === first.total && (tries > 0 || !isNew) ? await find() : first;
    let level = await shortened(ask, puzzle, other.total >= length ? other : first, length);
    if (isOld(level)) {
      const two = await ask("twoLevels", { ...search(puzzle), presses: length });
      const fresh = two.find((each) => !isOld(each));
      if (fresh) level = await shortened(ask, puzzle, fresh, length);
    }
    if (!puzzle.onlyLit) return level;
    const question = { puzzle: { ...puzzle, board: level.board }, seconds: SECONDS };
    const answer = await ask("solve", question);
    if (answer.solvable && answer.total === length) return level;
    if (answer.solvable) playable = level;
  }
  if (playable) return playable;
  throw new Error("no level was found that presses on lit cells alone can solve");
}
