// Play: a generated level, with undo and hints.
import { EngineError } from "../engine/protocol.ts";
import type { Ask } from "../engine/protocol.ts";
import { HOLE, at, filled, tally, withCell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { buttonName, lightCount, pressSize } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import { say } from "../view/answer_card.ts";
import { Choice, button, counted, enable, part, sentence } from "../view/dom.ts";
import type { Page } from "./page.ts";

/** A level's presses, as a share of pressing every button all that it can be: 3, 7, 11 on 5×5. */
const SHARES: Record<string, number> = { easy: 0.12, medium: 0.28, hard: 0.44 };
const LEVEL_SECONDS = 2;

const GOALS: Record<string, string> = {
  off: "Turn all the lights off.",
  on: "Light every cell.",
  same: "Make all the lights alike.",
};

const pressesOf = (count: number) => counted(count, "press", "presses");

async function generate(ask: Ask, puzzle: Puzzle, difficulty: string): Promise<Grid> {
  const level = async (presses: number | "max") => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return (await ask("generate", { puzzle, presses, seed, seconds: LEVEL_SECONDS })).board;
  };
  const share = SHARES[difficulty];
  if (share === undefined) return level("max");
  const { rule, board, states } = puzzle;
  const buttons = rule.kind === "buttons" ? rule.lights.length : lightCount(board);
  // Some puzzles have no level so long, or none that can be proved so. Those get a shorter one.
  for (let presses = Math.ceil(share * buttons * (states - 1) - 0.01); ; presses >>= 1) {
    try {
      return await level(Math.max(presses, 1));
    } catch (error) {
      if (presses <= 1 || !(error instanceof EngineError && error.fault === "limit")) throw error;
    }
  }
}

export class PlayMode {
  /** Its board is the level as it began. */
  puzzle: Puzzle;
  private readonly page: Page;
  /** The level's shortest known solution; null until there is a level that can be played. */
  private par: { total: number; optimal: boolean } | null = null;
  private presses: number[] = [];
  private solved = false;
  private readonly difficulty = new Choice("difficulty", () => {
    this.newLevel(this.puzzle);
  });
  private readonly undo = button("play-undo", () => {
    this.playTo(this.presses.slice(0, -1));
  });
  private readonly restart = button("play-restart", () => {
    this.playTo([]);
  });
  private readonly hint = button("play-hint", () => {
    this.playTo(this.presses, true);
  });

  constructor(page: Page, puzzle: Puzzle) {
    this.page = page;
    this.puzzle = puzzle;
    button("play-new", () => {
      this.newLevel(this.puzzle);
    });
  }

  /** Plays the puzzle's own board. */
  open(puzzle: Puzzle) {
    this.reset(puzzle);
    this.page.work.run("Solving", (ask) => this.begin(ask));
  }

  newLevel(puzzle: Puzzle) {
    this.reset(puzzle);
    this.page.work.run("Making a level", async (ask) => {
      this.reset({ ...puzzle, board: await generate(ask, puzzle, this.difficulty.value) });
      await this.begin(ask);
    });
  }

  onLight(index: number) {
    const { rule, board } = this.puzzle;
    if (rule.kind !== "buttons" && at(board, index) !== HOLE) this.onButton(index);
  }

  onButton(index: number) {
    if (!this.solved && at(this.puzzle.locked, index) === 0) this.playTo([...this.presses, index]);
  }

  private reset(puzzle: Puzzle) {
    const { goal, states } = puzzle;
    this.page.lights.listener = this;
    this.puzzle = puzzle;
    this.par = null;
    this.presses = [];
    this.page.changed();
    this.page.lights.show(puzzle);
    for (const control of [this.undo, this.restart, this.hint]) enable(control, false);
    const aim = typeof goal === "string" ? GOALS[goal] : "Make the board match the goal.";
    const value = { off: 0, on: 1 }[goal as string];
    part("instruction").textContent =
      states > 2 && value !== undefined ? `Bring every light to ${value}.` : (aim ?? "");
  }

  private async begin(ask: Ask) {
    const answer = await ask("solve", { puzzle: this.puzzle });
    if (!answer.solvable) {
      say("No solution", "This board cannot be solved. Choose “New level”.", "bad");
      return;
    }
    this.par = answer;
    await this.update(ask, false);
  }

  private playTo(presses: number[], hint = false) {
    if (!this.par) return;
    this.presses = presses;
    this.page.work.run(hint ? "Finding a hint" : "Pressing", (ask) => this.update(ask, hint));
  }

  private async update(ask: Ask, hint: boolean) {
    const { puzzle, par } = this;
    if (!par) return;
    const count = this.presses.length;
    const presses = tally(pressSize(puzzle), this.presses, puzzle.states);
    const { board, solved } = await ask("apply", { puzzle, presses });
    const rest = hint && !solved ? await ask("solve", { puzzle: { ...puzzle, board } }) : null;
    this.solved = solved;
    enable(this.undo, count > 0);
    enable(this.restart, count > 0);
    enable(this.hint, !solved);
    if (rest?.solvable) {
      const next = rest.presses.cells.findIndex((times) => times > 0);
      const one = withCell(filled(rest.presses, 0), next, 1);
      this.page.lights.show(puzzle, { values: board, presses: one, next, reveal: true });
      say(`Press ${buttonName(puzzle, next)}`, `You can finish in ${pressesOf(rest.total)}.`);
      return;
    }
    this.page.lights.show(puzzle, { values: board });
    const best = `it can be done in ${pressesOf(par.total)}${par.optimal ? "" : ", perhaps fewer"}`;
    if (!solved) say(count === 0 ? "Your move" : `${pressesOf(count)} so far`, sentence(best));
    else if (count <= par.total && par.optimal) {
      say(`Solved in ${pressesOf(count)}`, "Perfect: it cannot be done in fewer.", "good");
    } else say(`Solved in ${pressesOf(count)}`, count > par.total ? sentence(best) : "", "good");
  }
}
