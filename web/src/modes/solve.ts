// Solve: edit a board, see its fewest presses, and step through them.
import type { Ask, Solved, Unsolvable } from "../engine/protocol.ts";
import { HOLE, at, filled, mapped, placeName, tally, withCell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { buttonName, drawnGoal, nextInGoal, pressSize } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import { say } from "../view/answer_card.ts";
import { Choice, button, counted, enable, part } from "../view/dom.ts";
import { times } from "../view/lights_view.ts";
import type { Page } from "./page.ts";

const SEARCH_SECONDS = 30;

const INSTRUCTIONS: Record<string, string> = {
  lights: "Copy your game’s lights here. The rings show what to press there.",
  holes: "Choose the cells that your board lacks.",
  locks: "Choose the buttons that cannot be pressed.",
  goal: "Draw how the board should end. “?” may end any way.",
};

function describe({ optimal, count, factored, lowerBound }: Solved): string {
  if (count === "1") return "The only solution. The order of the presses does not matter.";
  const many = count && count.length < 10 ? Number(count).toLocaleString("en") : factored;
  return optimal
    ? `The shortest of ${many} solutions. The order of the presses does not matter.`
    : `One of ${many} solutions, not proved the shortest. None takes under ${counted(lowerBound, "press", "presses")}.`;
}

function describeProof(puzzle: Puzzle, { proof }: Unsolvable): string {
  const sum = (values: Grid) =>
    proof.cells.reduce((total, weight, index) => total + weight * at(values, index), 0) %
    puzzle.states;
  const [now, wanted] = [sum(puzzle.board), sum(drawnGoal(puzzle))];
  const weighted = proof.cells.some((weight) => weight > 1);
  const marked = `the lights marked with a diamond${weighted ? ", each as often as its × says" : ""}`;
  if (puzzle.states > 2) {
    return (
      `Add up ${marked}. Every press changes that sum by a multiple of ${puzzle.states}, so its ` +
      `remainder on division by ${puzzle.states} stays ${now}. In the goal the remainder is ${wanted}.`
    );
  }
  const first = proof.cells.indexOf(1);
  if (first === proof.cells.lastIndexOf(1)) {
    return `No press changes the light at ${placeName(proof, first)}, and it is not as the goal needs.`;
  }
  const parity = (count: number) => (count === 0 ? "even" : "odd");
  return (
    `Look at ${marked}. Every press changes an even number of them, so the number of them that ` +
    `are lit stays ${parity(now)}. In the goal it is ${parity(wanted)}.`
  );
}

export class SolveMode {
  puzzle: Puzzle;
  private readonly page: Page;
  private answer: Solved | Unsolvable | null = null;
  /** The presses that have been stepped through. */
  private steps: number[] = [];
  private readonly tool = new Choice("tool", () => {
    this.stepTo([]);
  });
  private readonly back = button("step-back", () => {
    this.stepTo(this.steps.slice(0, -1));
  });
  private readonly next = button("step-next", () => {
    this.stepTo([...this.steps, this.nextPress()]);
  });
  private readonly restart = button("step-restart", () => {
    this.stepTo([]);
  });
  private readonly search = button("search", () => {
    this.searchFewest();
  });

  constructor(page: Page, puzzle: Puzzle) {
    this.page = page;
    this.puzzle = puzzle;
    for (const [id, value] of Object.entries({ "all-off": 0, "all-lit": 1 })) {
      button(id, () => {
        const board = mapped(this.puzzle.board, (cell) => (cell === HOLE ? HOLE : value));
        this.useTool("lights", { ...this.puzzle, board });
      });
    }
  }

  open(puzzle: Puzzle) {
    this.page.lights.listener = this;
    this.puzzle = puzzle;
    this.answer = null;
    this.steps = [];
    this.page.changed();
    const meanwhile = () => {
      this.draw(puzzle.board);
    };
    this.page.work.run("Solving", (ask) => this.solve(ask, false), { meanwhile });
  }

  useTool(tool: string, puzzle = this.puzzle) {
    if (tool === this.tool.value && puzzle === this.puzzle) return;
    this.tool.value = tool;
    this.open(puzzle);
  }

  onLight(index: number) {
    const { puzzle } = this;
    const { board, states } = puzzle;
    const value = at(board, index);
    const tool = this.tool.value;
    if (this.steps.length > 0 || tool === "locks") {
      if (puzzle.rule.kind !== "buttons" && value !== HOLE) this.onButton(index);
    } else if (tool === "holes") {
      this.open({ ...puzzle, board: withCell(board, index, value === HOLE ? 0 : HOLE) });
    } else if (value !== HOLE && tool === "goal") {
      const goal = drawnGoal(puzzle);
      this.open({ ...puzzle, goal: withCell(goal, index, nextInGoal(at(goal, index), states)) });
    } else if (value !== HOLE) {
      this.open({ ...puzzle, board: withCell(board, index, (value + 1) % states) });
    }
  }

  onButton(index: number) {
    if (this.tool.value === "locks") {
      const locked = this.puzzle.locked ?? filled(pressSize(this.puzzle), 0);
      this.open({ ...this.puzzle, locked: withCell(locked, index, 1 - at(locked, index)) });
    } else if (at(this.remaining(), index) > 0) {
      this.stepTo([...this.steps, index]);
    }
  }

  private async solve(ask: Ask, fewest: boolean) {
    this.answer = await ask("solve", { puzzle: this.puzzle, fewest, seconds: SEARCH_SECONDS });
    this.steps = [];
    this.draw(this.puzzle.board);
  }

  private searchFewest() {
    const cancelled = () => {
      this.steps = [];
      this.draw(this.puzzle.board);
    };
    this.page.work.run(
      `Searching for up to ${SEARCH_SECONDS} seconds`,
      (ask) => this.solve(ask, true),
      { cancelled },
    );
  }

  private remaining(): Grid | null {
    if (!this.answer?.solvable) return null;
    if (this.steps.length === 0) return this.answer.presses;
    const presses = { ...this.answer.presses, cells: this.answer.presses.cells.slice() };
    for (const index of this.steps) presses.cells[index] = at(presses, index) - 1;
    return presses;
  }

  private nextPress(): number {
    return this.remaining()?.cells.findIndex((count) => count > 0) ?? -1;
  }

  private stepTo(steps: number[]) {
    if (steps.includes(-1)) return;
    const { puzzle } = this;
    if (!this.answer) {
      this.open(puzzle);
      return;
    }
    this.steps = steps;
    if (steps.length > 0) this.tool.value = "lights";
    this.page.work.run("Pressing", async (ask) => {
      const presses = tally(pressSize(puzzle), steps, puzzle.states);
      this.draw((await ask("apply", { puzzle, presses })).board);
    });
  }

  private draw(values: Grid) {
    const { puzzle, answer, steps } = this;
    const presses = this.remaining();
    const next = this.nextPress();
    const stepping = steps.length > 0;
    if (this.tool.value === "goal") this.page.lights.show(puzzle, { values: drawnGoal(puzzle) });
    else if (presses) {
      const marks = stepping && next >= 0 ? { next, reveal: true } : {};
      this.page.lights.show(puzzle, { values, presses, ...marks });
    } else this.page.lights.show(puzzle, answer?.solvable === false ? { proof: answer.proof } : {});

    part("instruction").textContent = stepping
      ? "Press the ringed ones in any order. “Edit” goes back to your board."
      : (INSTRUCTIONS[this.tool.value] ?? "");
    enable(this.back, stepping);
    enable(this.restart, stepping);
    enable(this.next, next >= 0);
    this.search.hidden = !answer?.solvable || answer.optimal;
    part("steps").hidden = answer?.solvable === false;
    if (answer) this.tell(answer, next, at(presses, next));
    else say("Solving…");
  }

  private tell(answer: Solved | Unsolvable, next: number, count: number) {
    const done = this.steps.length;
    if (!answer.solvable) {
      say("No solution", describeProof(this.puzzle, answer), "bad");
    } else if (answer.total === 0) {
      say("Already solved", "Set the lights as they are in your game.", "good");
    } else if (done === 0) {
      say(counted(answer.total, "press", "presses"), describe(answer));
    } else if (next < 0) {
      say("Solved", `That took ${counted(done, "press", "presses")}.`, "good");
    } else {
      const left = counted(answer.total - done, "press", "presses");
      say(`${left} to go`, `Next is ${buttonName(this.puzzle, next)}: press it ${times(count)}.`);
    }
  }
}
