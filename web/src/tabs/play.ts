// Play: a generated level, with undo and hints.
import { HOLE, at, filled, sameGrid } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { findHint } from "../hints.ts";
import { makeLevel } from "../levels.ts";
import { keyOf } from "../link/write.ts";
import { LastAnswer } from "../memo.ts";
import { buttonOf, movesOf, totalOf } from "../puzzle/presses.ts";
import type { Press } from "../puzzle/presses.ts";
import { isOrdered, pressSize } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { levelOf, rulesKey, withLevel, withoutLevel } from "../state/play.ts";
import type { Difficulty, Level, PlayValue } from "../state/play.ts";
import { faultsIn, puzzleOf, setupOf } from "../state/setup.ts";
import type { Setup } from "../state/setup.ts";
import { opened } from "../state/solve.ts";
import { announce, bringBoardIntoView, instruct, say, tellRules } from "../view/answer_card.ts";
import type { Words } from "../view/answer_card.ts";
import { Choice, button, enable, part } from "../view/dom.ts";
import {
  describeEffects,
  describeGoal,
  describeRules,
  describeStep,
  listedName,
} from "../words/lights.ts";
import { pressesOf, sentence } from "../words/plain.ts";
import type { Job } from "../work.ts";
import { EngineError } from "../worker/protocol.ts";
import type { Answer, Ask, Solved, Unsolvable } from "../worker/protocol.ts";
import { BRIEF_SECONDS } from "./solve.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

/** More listed buttons than this are not spelt out. */
const MOST_DESCRIBED = 12;

/** The shortest solution that is known. */
type Par = Pick<Solved, "solvable" | "presses" | "total" | "optimal">;

function describeButtons(puzzle: Puzzle): string {
  const { rule } = puzzle;
  if (rule.kind === "drawn") return "The pattern is under “More options”.";
  if (rule.kind !== "buttons") return "";
  if (rule.buttons.length > MOST_DESCRIBED) return "The lists are under “More options”.";
  return rule.buttons
    .map((own, index) =>
      sentence(`${listedName(own, index)} ${describeEffects(puzzle, own.steps)}`),
    )
    .join(" ");
}

function hintWords(puzzle: Puzzle, hint: Answer<"hint">): Words {
  if (!hint) {
    const line = "This board is too large for a sure hint. “Take to Solve” gives every step.";
    return { headline: "No hint", line };
  }
  const { press, total } = hint;
  if (press === null) {
    const line = "No presses solve it from here. Undo, or restart.";
    return { headline: "A dead end", line, tone: "bad" };
  }
  const step = describeStep(puzzle, buttonOf(press), press < 0 ? -1 : 1);
  return { headline: "A hint", line: `Press ${step}. You can finish in ${pressesOf(total)}.` };
}

function standingWords({ total, optimal }: Par, count: number, solved: boolean): Words {
  const best = `It can be done in ${pressesOf(total)}${optimal ? "" : ", perhaps fewer"}.`;
  if (!solved)
    return { headline: count === 0 ? "Your move" : `${pressesOf(count)} so far`, line: best };
  const asGood = optimal
    ? "Perfect: it cannot be done in fewer."
    : `That ${count < total ? "beats" : "equals"} the best that the solver found, ${pressesOf(total)}.`;
  return {
    headline: `Solved in ${pressesOf(count)}`,
    line: count > total ? best : asGood,
    tone: "good",
  };
}

export class PlayTab implements Tab {
  private readonly page: Page;
  private readonly pars = new LastAnswer<Solved | Unsolvable>();
  /** The board as it was last drawn, and the level and moves that it is for. */
  private drawn: { level: Level; board: Grid; solved: boolean } | null = null;
  /** The board that "New level" took away. */
  private replaced: Grid | null = null;
  private readonly difficulty = new Choice("difficulty", (difficulty) => {
    this.page.store.edit("play", { ...this.value, difficulty: difficulty as Difficulty });
  });
  private readonly direction = new Choice("direction", (direction) => {
    this.amend({ hinted: false }, direction === "backwards");
  });

  constructor(page: Page) {
    this.page = page;
    button("play-undo", () => {
      this.move((moves) => moves.slice(0, -1));
    });
    button("play-hint", () => {
      this.amend({ hinted: true });
    });
    button("play-restart", () => {
      const level = levelOf(this.value);
      if (level)
        page.store.edit("play", withLevel(this.value, { ...level, moves: [], hinted: false }));
    });
    button("play-new", () => {
      const value = { ...this.value, difficulty: this.value.difficulty || "medium" } as const;
      // A level from a link has no difficulty, and the player may have a game at this one.
      const isBegun = value.difficulty !== this.value.difficulty && levelOf(value)?.moves.length;
      this.replaced = levelOf(this.value)?.board ?? null;
      if (isBegun) page.store.edit("play", value);
      page.store.edit("play", withoutLevel(value));
      bringBoardIntoView();
    });
    button("play-from-solve", () => {
      this.edit(() => page.store.values.solve.setup);
    });
    button("play-to-solve", () => {
      const puzzle = this.puzzle();
      if (!puzzle) return;
      page.store.edit("solve", opened(page.store.values.solve, setupOf(puzzle), "steps"));
      bringBoardIntoView();
    });
  }

  private get value(): PlayValue {
    return this.page.store.values.play;
  }

  /** The puzzle on show, or its level if that is solved. */
  puzzle(): Puzzle | null {
    const { drawn } = this;
    const board = drawn?.solved ? drawn.level.board : drawn?.board;
    return board ? { ...puzzleOf(this.value.setup), board } : null;
  }

  /** Until it has had a level, Play has the puzzle of Solve. */
  onEntry(): PlayValue {
    const { setup } = this.page.store.values.solve;
    return this.value.levels.length > 0 || faultsIn(setup).size > 0
      ? this.value
      : { ...this.value, setup };
  }

  edit(change: (setup: Setup) => Setup, field?: string) {
    this.page.store.edit("play", { ...this.value, setup: change(this.value.setup) }, field);
  }

  onLight(index: number) {
    const { rule, board } = puzzleOf(this.value.setup);
    if (rule.kind !== "buttons" && at(board, index) !== HOLE) this.onButton(index);
  }

  onButton(index: number) {
    const puzzle = puzzleOf(this.value.setup);
    const { drawn } = this;
    if (!drawn || drawn.solved || at(puzzle.locked, index) > 0) return;
    // Whether a press is allowed then depends on the board, which must be up to date.
    if (isOrdered(puzzle) && drawn.level.moves !== levelOf(this.value)?.moves) return;
    if (puzzle.onlyLit && at(drawn.board, index) === 0) return;
    this.move((moves) => [...moves, puzzle.bothWays && this.value.backwards ? ~index : index]);
  }

  show(): Job | null {
    const { store, lights, settings } = this.page;
    const { setup, difficulty, backwards } = this.value;
    const faults = faultsIn(setup);
    const level = levelOf(this.value);
    const rules = puzzleOf(setup);
    const ofSolve = store.values.solve.setup;
    if (lights.listener !== this) this.drawn = null;
    lights.listener = this;
    settings.show(setup, false);
    this.difficulty.value = difficulty;
    this.direction.value = backwards ? "backwards" : "forwards";
    part("linked").hidden = difficulty !== "" && !levelOf({ ...this.value, difficulty: "" });
    part("direction").hidden = !rules.bothWays;
    part("share-moves").hidden = !level?.moves.length;
    part("play-from-solve").hidden =
      faultsIn(ofSolve).size > 0 || rulesKey(ofSolve) === rulesKey(setup);
    tellRules(describeRules(rules));
    instruct(describeGoal(rules));
    if (faults.size > 0 || this.drawn?.level.board !== level?.board) this.drawn = null;
    const meanwhile = () => {
      if (this.drawn) return;
      lights.show(rules, { values: level?.board ?? filled(rules.board, 0) });
      for (const id of ["play-hint", "play-undo", "play-restart", "play-to-solve"])
        enable(id, false);
      say({ headline: level ? "Solving…" : "Making a level…" });
    };
    if (faults.size > 0) {
      meanwhile();
      askToMend(faults);
      return null;
    }
    if (!level) return { doing: "Making a level", task: (ask) => this.make(ask), meanwhile };
    const task = (ask: Ask) => this.draw(ask, { ...rules, board: level.board }, level);
    return { doing: level.hinted ? "Finding a hint" : "Solving", task, meanwhile };
  }

  private amend(change: Partial<Level>, backwards = this.value.backwards) {
    const level = levelOf(this.value);
    const value = { ...this.value, backwards };
    this.page.store.amend("play", level ? withLevel(value, { ...level, ...change }) : value);
  }

  private move(change: (moves: readonly Press[]) => readonly Press[]) {
    this.amend({ moves: change(levelOf(this.value)?.moves ?? []), hinted: false });
  }

  private async make(ask: Ask) {
    const { replaced } = this;
    this.replaced = null;
    const level = await makeLevel(ask, this.value.setup, this.value.difficulty, replaced);
    this.page.store.amend("play", withLevel(this.value, level));
    if (replaced && sameGrid(replaced, level.board))
      announce("This is the same level again, since no other as hard was found.");
  }

  private async parOf(ask: Ask, puzzle: Puzzle, { solution }: Level): Promise<Par | Unsolvable> {
    if (solution)
      return { solvable: true, presses: solution, total: totalOf(solution), optimal: true };
    const question = { puzzle, fewest: true, seconds: BRIEF_SECONDS };
    return this.pars.get(keyOf(puzzle), () => ask("solve", question));
  }

  private async draw(ask: Ask, puzzle: Puzzle, level: Level) {
    const count = level.moves.length;
    const moves = movesOf(pressSize(puzzle), level.moves);
    const applied = await ask("apply", { puzzle, moves }).catch((error: unknown) => {
      const isRefused = error instanceof EngineError && error.fault === "input";
      if (isRefused && puzzle.ends === "block" && count > 0) return null;
      throw error;
    });
    if (!applied) {
      this.move((made) => made.slice(0, -1));
      announce("That press is blocked: a light would pass its end.");
      return;
    }
    const { board, solved } = applied;
    const par = await this.parOf(ask, puzzle, level);
    const wanted = level.hinted && !solved && par.solvable;
    const standing = wanted && { board, made: moves.presses, solution: par.presses };
    const hint = standing ? await findHint(ask, puzzle, standing, BRIEF_SECONDS) : null;
    const press = hint?.press ?? null;
    // A tap on the ring must make the press that the hint names.
    if (press !== null && press < 0 !== this.value.backwards) {
      this.amend({}, press < 0);
      return;
    }
    this.drawn = { level, board, solved };
    this.page.lights.show(puzzle, {
      values: board,
      presses: movesOf(moves.presses, press === null ? [] : [press]).presses,
      next: press === null ? undefined : buttonOf(press),
      reveal: true,
    });
    enable("play-undo", count > 0);
    enable("play-restart", count > 0);
    enable("play-hint", !solved && par.solvable);
    enable("play-to-solve", true);
    if (solved) instruct("This level is done. “New level” gives another.");
    if (!par.solvable) {
      const line = "This board cannot be solved. Choose “New level”.";
      say({ headline: "No solution", line, tone: "bad" });
      return;
    }
    const words = wanted ? hintWords(puzzle, hint) : standingWords(par, count, solved);
    say({ ...words, detail: solved ? "" : describeButtons(puzzle) });
  }
}
