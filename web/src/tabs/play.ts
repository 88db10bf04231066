// Play: a generated level, with undo and hints.
import { HOLE, at, filled, tally, withCell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { makeLevel } from "../levels.ts";
import { keyOf } from "../link/write.ts";
import { LastAnswer } from "../memo.ts";
import { pressSize } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import { levelOf, rulesKey, withLevel, withoutLevel } from "../state/play.ts";
import type { Difficulty, Level, PlayValue } from "../state/play.ts";
import { faultsIn, puzzleOf, setupOf, spellButton } from "../state/setup.ts";
import type { Setup } from "../state/setup.ts";
import { opened } from "../state/solve.ts";
import { bringBoardIntoView, instruct, say } from "../view/answer_card.ts";
import { Choice, button, enable, part } from "../view/dom.ts";
import { buttonName, describeGoal, describePress } from "../words/lights.ts";
import { pressesOf, sentence } from "../words/plain.ts";
import type { Job } from "../work.ts";
import type { Ask, Solved, Unsolvable } from "../worker/protocol.ts";
import { BRIEF_SECONDS } from "./solve.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

/** More listed buttons than this are not spelt out. */
const MOST_DESCRIBED = 12;

function describeButtons({ rule }: Puzzle): string {
  if (rule.kind === "drawn") return "The pattern is under “More options”.";
  if (rule.kind !== "buttons") return "";
  if (rule.lights.length > MOST_DESCRIBED) return "The lists are under “More options”.";
  return rule.lights
    .map((lights, index) => `Button ${index + 1} changes ${spellButton(lights) || "nothing"}.`)
    .join(" ");
}

export class PlayTab implements Tab {
  private readonly page: Page;
  private readonly pars = new LastAnswer<Solved | Unsolvable>();
  /** The board as it was last drawn, and the level and moves that it is for. */
  private drawn: { level: Level; board: Grid; solved: boolean } | null = null;
  private readonly difficulty = new Choice("difficulty", (difficulty) => {
    this.page.store.step("play", { ...this.value, difficulty: difficulty as Difficulty });
  });

  constructor(page: Page) {
    this.page = page;
    button("play-undo", () => {
      this.move((moves) => moves.slice(0, -1));
    });
    button("play-hint", () => {
      this.move((moves) => moves, true);
    });
    button("play-restart", () => {
      const level = levelOf(this.value);
      if (level) page.store.step("play", withLevel(this.value, level.board));
    });
    button("play-new", () => {
      const value = { ...this.value, difficulty: this.value.difficulty || "medium" } as const;
      page.store.step("play", withoutLevel(value));
      bringBoardIntoView();
    });
    button("play-from-solve", () => {
      this.edit(() => page.store.values.solve.setup);
    });
    button("play-to-solve", () => {
      const { drawn } = this;
      if (!drawn) return;
      const puzzle = {
        ...puzzleOf(this.value.setup),
        board: drawn.solved ? drawn.level.board : drawn.board,
      };
      page.store.step("solve", opened(page.store.values.solve, setupOf(puzzle)));
      bringBoardIntoView();
    });
  }

  private get value(): PlayValue {
    return this.page.store.values.play;
  }

  /** Until it has had a level, Play has the puzzle of Solve. */
  onEntry(): PlayValue {
    const { setup } = this.page.store.values.solve;
    return this.value.levels.length > 0 || faultsIn(setup).size > 0
      ? this.value
      : { ...this.value, setup };
  }

  edit(change: (setup: Setup) => Setup, field?: string) {
    this.page.store.step("play", { ...this.value, setup: change(this.value.setup) }, field);
  }

  onLight(index: number) {
    const { rule, board } = puzzleOf(this.value.setup);
    if (rule.kind !== "buttons" && at(board, index) !== HOLE) this.onButton(index);
  }

  onButton(index: number) {
    const { locked, onlyLit } = puzzleOf(this.value.setup);
    const { drawn } = this;
    if (!drawn || drawn.solved || at(locked, index) > 0) return;
    if (onlyLit && (drawn.level !== levelOf(this.value) || at(drawn.board, index) === 0)) return;
    this.move((moves) => [...moves, index]);
  }

  show(): Job | null {
    const { store, lights, settings } = this.page;
    const { setup, difficulty } = this.value;
    const faults = faultsIn(setup);
    const level = levelOf(this.value);
    const rules = puzzleOf(setup);
    const ofSolve = store.values.solve.setup;
    if (lights.listener !== this) this.drawn = null;
    lights.listener = this;
    settings.show(setup, false);
    this.difficulty.value = difficulty;
    part("play-from-solve").hidden =
      faultsIn(ofSolve).size > 0 || rulesKey(ofSolve) === rulesKey(setup);
    instruct(`${describeGoal(rules)} ${describePress(rules)}`);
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
    if (level) {
      const task = (ask: Ask) => this.draw(ask, { ...rules, board: level.board }, level);
      return { doing: level.hinted ? "Finding a hint" : "Solving", task, meanwhile };
    }
    const task = async (ask: Ask) => {
      const board = await makeLevel(ask, setup, difficulty);
      store.amend("play", withLevel(this.value, board));
    };
    return { doing: "Making a level", task, meanwhile };
  }

  private move(change: (moves: readonly number[]) => readonly number[], hinted = false) {
    const level = levelOf(this.value);
    if (level)
      this.page.store.amend(
        "play",
        withLevel(this.value, level.board, change(level.moves), hinted),
      );
  }

  private async draw(ask: Ask, puzzle: Puzzle, level: Level) {
    const { lights } = this.page;
    const seconds = BRIEF_SECONDS;
    const par = await this.pars.get(keyOf(puzzle), () => ask("solve", { puzzle, seconds }));
    const count = level.moves.length;
    const presses = tally(pressSize(puzzle), level.moves, puzzle.states);
    const { board, solved } = await ask("apply", { puzzle, presses });
    const wanted = level.hinted && !solved;
    const hint = wanted ? await ask("hint", { puzzle: { ...puzzle, board }, seconds }) : null;
    const next = hint?.button;
    const ringed = filled(presses, 0);
    this.drawn = { level, board, solved };
    lights.show(puzzle, {
      values: board,
      presses: next === undefined ? ringed : withCell(ringed, next, 1),
      next,
      reveal: true,
    });
    enable("play-undo", count > 0);
    enable("play-restart", count > 0);
    enable("play-hint", !solved && par.solvable);
    enable("play-to-solve", true);
    if (solved) instruct("This level is done. “New level” gives another.");
    const detail = describeButtons(puzzle);
    if (!par.solvable) {
      say({
        headline: "No solution",
        line: "This board cannot be solved. Choose “New level”.",
        tone: "bad",
      });
    } else if (wanted && !hint) {
      const line = "This board is too large for a sure hint. “Take to Solve” gives every step.";
      say({ headline: "No hint", line, detail });
    } else if (hint && next === undefined) {
      say({
        headline: "A dead end",
        line: "No presses solve it from here. Undo, or restart.",
        detail,
        tone: "bad",
      });
    } else if (hint && next !== undefined) {
      say({
        headline: "A hint",
        line: `Press ${buttonName(puzzle, next)}, once. You can finish in ${pressesOf(hint.total)}.`,
        detail,
      });
    } else this.tell(par, count, solved, detail);
  }

  private tell(par: Solved, count: number, solved: boolean, detail: string) {
    const best = sentence(
      `it can be done in ${pressesOf(par.total)}${par.optimal ? "" : ", perhaps fewer"}`,
    );
    if (!solved) {
      say({
        headline: count === 0 ? "Your move" : `${pressesOf(count)} so far`,
        line: best,
        detail,
      });
      return;
    }
    const perfect = par.optimal ? "Perfect: it cannot be done in fewer." : "";
    say({
      headline: `Solved in ${pressesOf(count)}`,
      line: count > par.total ? best : perfect,
      tone: "good",
    });
  }
}
