// Solve: set a board and see how few presses it takes, then follow them step by step.
import { readPasted, withRowsSettled, withRulesSettled } from "../dialogs/bringing.ts";
import { HOLE, at } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { keyOf } from "../link/write.ts";
import { LastAnswer } from "../memo.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import {
  withAllAt,
  withHoleToggled,
  withLockToggled,
  withNextInGoal,
  withNextLight,
} from "../state/edits.ts";
import { faultsIn, puzzleOf } from "../state/setup.ts";
import type { Setup } from "../state/setup.ts";
import { opened, withSetup } from "../state/solve.ts";
import type { SolveValue } from "../state/solve.ts";
import { progressOf } from "../state/steps.ts";
import type { Walk } from "../state/steps.ts";
import { announce, instruct, say, tellRules } from "../view/answer_card.ts";
import { Choice, button, byId, enable, keepingFocus, part, put } from "../view/dom.ts";
import type { Pasted } from "../dialogs/paste.ts";
import { failureLine } from "../words/failures.ts";
import { describeProof, describeRules, describeSolution, describeStep } from "../words/lights.ts";
import { pressesOf } from "../words/plain.ts";
import type { Job } from "../work.ts";
import type { Ask, Solved, Unsolvable } from "../worker/protocol.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

const SEARCH_SECONDS = 30;
/** Where the order matters, any answer at all takes a search. */
export const BRIEF_SECONDS = 2;

const SETTING = "Tap the lights until they match your game.";
const INSTRUCTIONS = {
  lights: SETTING,
  holes: "Choose the cells that your board lacks.",
  locks: "Choose the buttons that cannot be pressed.",
  // Until there are steps to follow, a tap still sets a light.
  steps: SETTING,
};

export class SolveTab implements Tab {
  private readonly page: Page;
  private readonly answers = new LastAnswer<Solved | Unsolvable>();
  private readonly options = byId("options", HTMLDetailsElement);
  private readonly tool = new Choice("tool", (tool) => {
    this.amend({ tool: tool as SolveValue["tool"] });
  });

  constructor(page: Page) {
    this.page = page;
    button("step-show", () => {
      this.follow((done) => done);
    });
    button("step-restart", () => {
      this.follow(() => []);
    });
    button("step-next", () => {
      const walk = this.followed();
      const next = walk && progressOf(walk).next;
      if (next) this.follow((done) => [...done, next.button]);
    });
    button("step-back", () => {
      this.follow((done) => done.slice(0, -1));
    });
    button("step-edit", () => {
      this.amend({ tool: "lights" });
    });
    button("search", () => {
      this.amend({ searching: true });
    });
    button("all-off", () => {
      this.edit((setup) => withAllAt(setup, 0));
    });
    button("all-lit", () => {
      this.edit((setup) => withAllAt(setup, 1));
    });
    this.options.addEventListener("toggle", () => {
      if (!this.options.open && this.setsOtherThanLights() && page.store.tab === "solve")
        this.amend({ tool: "lights" });
      this.showTools();
    });
  }

  private get value(): SolveValue {
    return this.page.store.values.solve;
  }

  /** The puzzle on show, at its start. */
  puzzle(): Puzzle | null {
    return faultsIn(this.value.setup).size > 0 ? null : puzzleOf(this.value.setup);
  }

  edit(change: (setup: Setup) => Setup, field?: string) {
    const setup = change(this.value.setup);
    if (setup !== this.value.setup)
      this.page.store.edit("solve", withSetup(this.value, setup), field);
  }

  open(setup: Setup, tool: "lights" | "steps") {
    this.page.store.edit("solve", opened(this.value, setup, tool));
  }

  /** Gives whether the player went through with it. */
  async bring(puzzle: Puzzle, squares = false): Promise<boolean> {
    const setup = await withRulesSettled(puzzle, this.value.setup, squares);
    if (setup) this.open(setup, "steps");
    return setup !== null;
  }

  /** Gives the reader's notes, or null if the player gave up. */
  async paste(pasted: Pasted): Promise<string[] | null> {
    const { setup } = this.value;
    const read = await this.page.work.aside((ask) => readPasted(ask, pasted, setup));
    const puzzle = pasted.size ? read.puzzle : await withRowsSettled(read.puzzle, setup);
    return puzzle && (await this.bring(puzzle)) ? read.notes : null;
  }

  onLight(index: number) {
    const { tool, setup } = this.value;
    const { rule, board } = puzzleOf(setup);
    const isButton = rule.kind !== "buttons" && at(board, index) !== HOLE;
    if (this.followed()) this.press(isButton ? index : null);
    else if (tool === "holes") this.edit((old) => withHoleToggled(old, index));
    else if (tool !== "locks") this.edit((old) => withNextLight(old, index));
    else if (isButton) this.onButton(index);
  }

  onButton(index: number) {
    if (this.followed()) this.press(index);
    else if (this.value.tool === "locks") this.edit((setup) => withLockToggled(setup, index));
  }

  onGoal(index: number) {
    if (this.followed()) this.press(null);
    else this.edit((setup) => withNextInGoal(setup, index));
  }

  show(): Job | null {
    const { setup, tool, searching } = this.value;
    const puzzle = puzzleOf(setup);
    const isDrawn = this.page.lights.listener === this;
    this.page.lights.listener = this;
    this.page.settings.show(setup, true);
    this.tool.value = tool;
    this.showTools();
    tellRules(describeRules(puzzle));
    const meanwhile = () => {
      this.page.lights.show(puzzle);
      this.showActions(null);
      instruct(INSTRUCTIONS[tool]);
      say({ headline: "Solving…" });
    };
    if (faultsIn(setup).size > 0) {
      meanwhile();
      askToMend(faultsIn(setup));
      return null;
    }
    if (!searching) return { doing: "Solving", task: (ask) => this.solve(ask, puzzle), meanwhile };
    if (!isDrawn) meanwhile();
    const stop = () => {
      this.amend({ searching: false });
    };
    return {
      doing: `Searching for up to ${SEARCH_SECONDS} seconds`,
      seconds: SEARCH_SECONDS,
      task: (ask) => this.search(ask, puzzle),
      cancelled: stop,
      refused(error) {
        stop();
        announce(failureLine(error), "bad");
      },
    };
  }

  private amend(change: Partial<SolveValue>) {
    this.page.store.amend("solve", { ...this.value, searching: false, ...change });
  }

  private setsOtherThanLights(): boolean {
    return this.value.tool === "holes" || this.value.tool === "locks";
  }

  /** Null while there are no steps. */
  private walk(): Walk | null {
    const puzzle = this.puzzle();
    const answer = puzzle && this.answers.peek(keyOf(puzzle));
    return this.value.walk ?? (answer?.solvable && answer.total > 0 ? { answer, done: [] } : null);
  }

  /** Null while the board is being set. */
  private followed(): Walk | null {
    return this.value.tool === "steps" ? this.walk() : null;
  }

  private follow(change: (done: Walk["done"]) => Walk["done"]) {
    const walk = this.walk();
    if (walk) this.amend({ tool: "steps", walk: { ...walk, done: change(walk.done) } });
  }

  private press(index: number | null) {
    const walk = this.followed();
    if (walk && index !== null && at(progressOf(walk).ringed, index) !== 0)
      this.follow((done) => [...done, index]);
    else instruct("Only a ring can be tapped now. To change the puzzle, tap “Edit”.");
  }

  private async solve(ask: Ask, puzzle: Puzzle) {
    const find = () => ask("solve", { puzzle, seconds: BRIEF_SECONDS });
    const answer = this.value.walk?.answer ?? (await this.answers.get(keyOf(puzzle), find));
    const walk = this.followed();
    const values = walk?.done.length
      ? (await ask("apply", { puzzle, moves: progressOf(walk).made })).board
      : puzzle.board;
    keepingFocus(() => {
      this.showActions(this.walk());
      if (!answer.solvable) this.drawProof(puzzle, answer);
      else if (walk) this.drawSteps(puzzle, walk, values);
      else this.drawBoard(puzzle, answer);
    });
  }

  private async search(ask: Ask, puzzle: Puzzle) {
    await this.solve(ask, puzzle);
    const before = this.walk();
    const answer = await ask("solve", { puzzle, fewest: true, seconds: SEARCH_SECONDS });
    const better = answer.solvable && answer.total <= (before?.answer.total ?? Infinity);
    this.amend({ walk: better ? { answer, done: [] } : before });
  }

  private showTools() {
    part("tools").hidden = !this.options.open && !this.setsOtherThanLights();
    part("stage").classList.toggle("editing", this.options.open);
  }

  private showActions(walk: Walk | null) {
    const { searching, tool } = this.value;
    // While an answer is awaited, the buttons of the steps keep their place and the focus.
    const follows = tool === "steps" && (walk !== null || this.value.walk !== null);
    const begun = Boolean(walk?.done.length);
    part("setting").hidden = follows;
    part("steps").hidden = !follows;
    part("step-restart").hidden = !begun;
    part("search").hidden = !walk || walk.answer.optimal || begun;
    put("step-show", begun ? "Back to the steps" : "Show the presses");
    enable("step-show", walk !== null && !searching);
    enable("step-next", walk !== null && progressOf(walk).next !== null && !searching);
    enable("step-back", begun);
    enable("search", !searching);
  }

  private drawProof(puzzle: Puzzle, answer: Unsolvable) {
    const { proof } = answer;
    // A large board stays where it was tapped, and does not move to the first diamond.
    const reveal = !part("lights").contains(document.activeElement);
    this.page.lights.show(puzzle, { proof, keepsCursor: true, reveal });
    const why = proof ? " The diamonds show why they cannot be solved." : "";
    instruct(
      this.setsOtherThanLights()
        ? INSTRUCTIONS[this.value.tool]
        : `Check that these are your game’s lights.${why}`,
    );
    const line = "No presses bring this board to its goal.";
    say({ headline: "No solution", line, detail: describeProof(puzzle, answer), tone: "bad" });
  }

  private drawBoard(puzzle: Puzzle, answer: Solved) {
    const done = this.value.walk?.done.length ?? 0;
    this.page.lights.show(puzzle);
    instruct(INSTRUCTIONS[this.value.tool]);
    if (answer.total === 0) {
      const line = "Set the lights as they are in your game.";
      say({ headline: "Already solved", line, tone: "good" });
      return;
    }
    say({
      headline: pressesOf(answer.total),
      line:
        done > 0
          ? `This is the start. Your place after step ${done} is kept until you change it.`
          : "That solves the board as it is set.",
      detail: describeSolution(answer),
    });
  }

  private drawSteps(puzzle: Puzzle, walk: Walk, values: Grid) {
    const { next, ringed, left } = progressOf(walk);
    const begun = walk.done.length > 0;
    const marks = { values, presses: ringed, next: next?.button };
    this.page.lights.show(puzzle, { ...marks, keepsCursor: !begun, reveal: true });
    instruct(
      begun
        ? "Your game should now look like this. “Edit” goes back to your board."
        : "Press each ring in your game. Then tap it here, or tap “Next press”.",
    );
    if (!next) {
      say({ headline: "Solved", line: `That took ${pressesOf(walk.answer.total)}.`, tone: "good" });
      return;
    }
    say({
      headline: begun ? `${pressesOf(left)} to go` : pressesOf(left),
      line: `${begun ? "Now" : "First"} press ${describeStep(puzzle, next.button, next.times)}.`,
      detail: describeSolution(walk.answer),
    });
  }
}
