// The dialog in which a player shows what a button does: the lights before one press, and after it.
import { spellSteps } from "../puzzle/buttons.ts";
import { HOLE, at } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { statesAt } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { stepsBetween, withButton, withNextValue } from "../state/edits.ts";
import { puzzleOf, withGrid } from "../state/setup.ts";
import type { Setup } from "../state/setup.ts";
import { buttonName, describeEffects } from "../words/lights.ts";
import { button, byId, enable, input, part, put } from "../view/dom.ts";
import { GridView } from "../view/grid_view.ts";
import { lightLooks, shaped } from "../view/lights_view.ts";

const MOMENTS = { before: "Before the press", after: "After one press" };
type Moment = keyof typeof MOMENTS;

interface Lesson extends Record<Moment, Grid> {
  readonly puzzle: Puzzle;
  readonly index: number;
}

/** A light that stops at an end may have been told to go further. */
function hidesAStep({ puzzle, after }: Lesson): boolean {
  const isAtAnEnd = (value: number, index: number) =>
    value !== HOLE && (value === 0 || value === statesAt(puzzle, index) - 1);
  return puzzle.ends === "stop" && after.cells.some(isAtAnEnd);
}

const stepsIn = ({ puzzle, before, after }: Lesson) => stepsBetween(puzzle, before, after);

export class TeachDialog {
  private readonly dialog = byId("teach-dialog", HTMLDialogElement);
  private lesson: Lesson | null = null;
  private readonly views = (["before", "after"] as const).map((moment) => ({
    moment,
    view: new GridView(part(`teach-${moment}`), MOMENTS[moment], (index) => {
      if (this.lesson) this.onLight(this.lesson, moment, index);
    }),
  }));

  constructor(edit: (change: (setup: Setup) => Setup) => void) {
    input("teach-sure").addEventListener("change", () => {
      if (this.lesson) this.show(this.lesson);
    });
    button("teach-use", () => {
      const { lesson } = this;
      if (!lesson) return;
      this.dialog.close();
      edit((setup) => {
        const taught = withButton(setup, lesson.index, { text: spellSteps(stepsIn(lesson)) });
        return input("teach-goes-on").checked ? withGrid(taught, "board", lesson.after) : taught;
      });
    });
  }

  open(setup: Setup, index: number) {
    const puzzle = puzzleOf(setup);
    put("teach-title", `Teach ${buttonName(puzzle, index)}`);
    input("teach-sure").checked = false;
    this.show({ puzzle, index, before: puzzle.board, after: puzzle.board });
    this.dialog.showModal();
  }

  private onLight(lesson: Lesson, moment: Moment, index: number) {
    const { puzzle, before, after } = lesson;
    const changed = { ...lesson, [moment]: withNextValue(puzzle, lesson[moment], index) };
    // A light that the press has not been said to change is the same at both moments.
    if (moment === "before" && at(before, index) === at(after, index))
      changed.after = withNextValue(puzzle, after, index);
    this.show(changed);
  }

  private show(lesson: Lesson) {
    const { puzzle } = (this.lesson = lesson);
    const steps = stepsIn(lesson);
    const isHidden = steps.length > 0 && hidesAStep(lesson);
    for (const { moment, view } of this.views)
      view.show(shaped(puzzle, lightLooks(puzzle, lesson[moment])));
    put("teach-steps", `The button ${describeEffects(puzzle, steps)}.`);
    part("teach-doubt").hidden = !isHidden;
    enable("teach-use", steps.length > 0 && (!isHidden || input("teach-sure").checked));
  }
}
