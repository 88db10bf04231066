// Solve: edit a board, see its fewest presses, and step through them.
import { HOLE, LONGEST_SIDE, at } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { keyOf } from "../link/write.ts";
import { LastAnswer } from "../memo.ts";
import { MOST_LAYERS } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import {
  withAllAt,
  withBrought,
  withHoleToggled,
  withLockToggled,
  withNextInGoal,
  withNextLight,
} from "../state/edits.ts";
import type { Brought } from "../state/edits.ts";
import { faultsIn, puzzleOf } from "../state/setup.ts";
import type { Setup } from "../state/setup.ts";
import { keptOf, opened, progressOf, undone, withSetup } from "../state/solve.ts";
import type { Kept, Progress, SolveValue } from "../state/solve.ts";
import { announce, instruct, say } from "../view/answer_card.ts";
import { Choice, button, byId, enable, keepingFocus, part } from "../view/dom.ts";
import type { Pasted } from "../view/paste.ts";
import { failureLine } from "../words/failures.ts";
import { buttonName, describeProof, describeSolution } from "../words/lights.ts";
import { pressesOf, times } from "../words/plain.ts";
import type { Job } from "../work.ts";
import type { Ask, Solved, Unsolvable } from "../worker/protocol.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

const SEARCH_SECONDS = 30;
/** Only-lit puzzles need a search for any answer at all. */
export const BRIEF_SECONDS = 2;

const TOOL_INSTRUCTIONS = {
  holes: "Choose the cells that your board lacks.",
  locks: "Choose the buttons that cannot be pressed.",
};

/** A large board then stays where it was tapped, and does not move to the answer's first mark. */
const isBeingSet = () => part("lights").contains(document.activeElement);

export class SolveTab implements Tab {
  private readonly page: Page;
  private readonly answers = new LastAnswer<Solved | Unsolvable>();
  private readonly options = byId("options", HTMLDetailsElement);
  private readonly tool = new Choice("tool", (tool) => {
    this.amend({ tool: tool as SolveValue["tool"] });
  });

  constructor(page: Page) {
    this.page = page;
    button("step-next", () => {
      this.press(this.progress()?.next?.button);
    });
    button("step-back", () => {
      this.amend({ kept: this.walked(this.done().slice(0, -1)) });
    });
    button("step-restart", () => {
      this.amend({ kept: this.walked([]) });
    });
    button("search", () => {
      this.amend({ searching: true });
    });
    button("undo", () => {
      page.store.step("solve", undone(this.value));
    });
    button("all-off", () => {
      this.edit((setup) => withAllAt(setup, 0));
    });
    button("all-lit", () => {
      this.edit((setup) => withAllAt(setup, 1));
    });
    this.options.addEventListener("toggle", () => {
      const closedOnTool = !this.options.open && this.value.tool !== "lights";
      if (closedOnTool && page.store.tab === "solve") this.amend({ tool: "lights" });
      this.showTools();
    });
  }

  private get value(): SolveValue {
    return this.page.store.values.solve;
  }

  edit(change: (setup: Setup) => Setup, field?: string) {
    const { store } = this.page;
    const setup = change(this.value.setup);
    if (setup === this.value.setup) return;
    store.step("solve", withSetup(this.value, setup, store.continues(field)), field);
  }

  bring(brought: Brought) {
    this.page.store.step("solve", opened(this.value, withBrought(this.value.setup, brought)));
  }

  async paste(pasted: Pasted) {
    const goal = this.value.setup.goal === "same" ? "same" : null;
    const { board, layers, flip, notes } = await this.page.work.aside((ask) =>
      ask("read", { ...pasted, goal, longestSide: LONGEST_SIDE }),
    );
    if ((layers ?? 0) > MOST_LAYERS) throw new Error(`this solid has over ${MOST_LAYERS} layers`);
    this.bring({
      board,
      layers,
      states: pasted.states ?? 2,
      flip: flip ? pasted.text.trim() : null,
    });
    return notes;
  }

  onLight(index: number) {
    const { tool, setup } = this.value;
    const { rule, board } = puzzleOf(setup);
    if (tool === "holes") this.edit((old) => withHoleToggled(old, index));
    else if (tool === "lights" && this.done().length === 0)
      this.edit((old) => withNextLight(old, index));
    else if (rule.kind !== "buttons" && at(board, index) !== HOLE) this.onButton(index);
  }

  onButton(index: number) {
    if (this.value.tool === "locks") this.edit((setup) => withLockToggled(setup, index));
    else if (at(this.progress()?.ringed ?? null, index) > 0) this.press(index);
  }

  onGoal(index: number) {
    this.edit((setup) => withNextInGoal(setup, index));
  }

  show(): Job | null {
    const { setup, tool, earlier, searching } = this.value;
    const puzzle = puzzleOf(setup);
    const isDrawn = this.page.lights.listener === this;
    this.page.lights.listener = this;
    this.page.settings.show(setup, true);
    this.tool.value = tool;
    this.showTools();
    enable("undo", earlier.length > 0);
    const meanwhile = () => {
      this.page.lights.show(puzzle);
      this.showActions(null);
      instruct(tool === "lights" ? "Copy your game’s lights here." : TOOL_INSTRUCTIONS[tool]);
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

  private kept(): Kept | null {
    return keptOf(this.value);
  }

  private done(): readonly number[] {
    // Holes and locks are set on the board as it began, and the steps wait.
    return (this.value.tool === "lights" ? this.kept()?.done : null) ?? [];
  }

  /** The answer on show, with these steps done. */
  private walked(done: readonly number[]): Kept | null {
    const key = keyOf(puzzleOf(this.value.setup));
    const answer = this.kept()?.answer ?? this.answers.peek(key);
    return answer?.solvable ? { key, answer, done } : null;
  }

  private progress(): Progress | null {
    const kept = this.walked(this.done());
    return kept && progressOf(kept, this.value.setup.states);
  }

  private press(index: number | undefined) {
    if (index !== undefined)
      this.amend({ kept: this.walked([...this.done(), index]), tool: "lights" });
  }

  private async solve(ask: Ask, puzzle: Puzzle) {
    const find = () => ask("solve", { puzzle, seconds: BRIEF_SECONDS });
    const answer = this.kept()?.answer ?? (await this.answers.get(keyOf(puzzle), find));
    const progress = this.progress();
    const stepping = progress !== null && this.done().length > 0;
    const values = stepping
      ? (await ask("apply", { puzzle, presses: progress.made })).board
      : puzzle.board;
    keepingFocus(() => {
      if (!answer.solvable) this.drawProof(puzzle, answer);
      else if (progress) this.drawSteps(puzzle, answer, progress, values);
    });
  }

  private async search(ask: Ask, puzzle: Puzzle) {
    await this.solve(ask, puzzle);
    const before = this.walked([]);
    const answer = await ask("solve", { puzzle, fewest: true, seconds: SEARCH_SECONDS });
    const better = answer.solvable && answer.total <= (before?.answer.total ?? Infinity);
    this.amend({ kept: better ? { key: keyOf(puzzle), answer, done: [] } : before });
  }

  private showTools() {
    part("tools").hidden = !this.options.open && this.value.tool === "lights";
    part("stage").classList.toggle("editing", this.options.open);
  }

  private showActions(progress: Progress | null, offersSearch = false) {
    const stepping = progress !== null && this.done().length > 0;
    enable("step-next", Boolean(progress?.next) && !this.value.searching);
    enable("step-back", stepping);
    enable("step-restart", stepping);
    enable("search", !this.value.searching);
    part("search").hidden = !offersSearch;
  }

  private instruct(words: string) {
    const { tool } = this.value;
    instruct(tool === "lights" ? words : TOOL_INSTRUCTIONS[tool]);
  }

  private drawProof(puzzle: Puzzle, answer: Unsolvable) {
    const { proof } = answer;
    this.page.lights.show(puzzle, {
      proof,
      keepsCursor: true,
      reveal: !isBeingSet(),
    });
    this.showActions(null);
    this.instruct(
      `Check that these are your game’s lights.${proof ? " The diamonds show why they cannot be solved." : ""}`,
    );
    const line = "No presses bring this board to its goal.";
    say({ headline: "No solution", line, detail: describeProof(puzzle, answer), tone: "bad" });
  }

  private drawSteps(puzzle: Puzzle, answer: Solved, progress: Progress, values: Grid) {
    const { next, ringed, left } = progress;
    const stepping = this.done().length > 0;
    this.page.lights.show(puzzle, {
      values,
      presses: ringed,
      next: next?.button,
      keepsCursor: !stepping,
      reveal: stepping || !isBeingSet(),
    });
    this.showActions(progress, !answer.optimal && !stepping);
    if (answer.total === 0) {
      this.instruct("Copy your game’s lights here.");
      say({
        headline: "Already solved",
        line: "Set the lights as they are in your game.",
        tone: "good",
      });
    } else if (!next) {
      this.instruct("Your game should now look like this. “Edit” goes back to your board.");
      say({ headline: "Solved", line: `That took ${pressesOf(answer.total)}.`, tone: "good" });
    } else {
      const rings = answer.sequence
        ? "The ring shows the first press."
        : "The rings show what to press there.";
      this.instruct(
        stepping
          ? "Your game should now look like this. “Edit” goes back to your board."
          : `Copy your game’s lights here. ${rings}`,
      );
      say({
        headline: stepping ? `${pressesOf(left)} to go` : pressesOf(left),
        line: `${stepping ? "Now" : "First"} press ${buttonName(puzzle, next.button)}, ${times(next.times)}.`,
        detail: describeSolution(answer),
      });
    }
  }
}
