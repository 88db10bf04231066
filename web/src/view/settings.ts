// The controls that shape a lights puzzle, for Solve and Play alike.
import { EngineError } from "../engine/protocol.ts";
import type { Ask } from "../engine/protocol.ts";
import { at, filled, placeName, recentred, withCell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { spellButton } from "../link.ts";
import { MOST_BUTTONS, UNIFORM_GOALS, WRAPS, canWrap, drawnGoal, lightCount } from "../puzzle.ts";
import { withRule, withSize, withStates } from "../puzzle.ts";
import type { Puzzle, Rule } from "../puzzle.ts";
import type { Work } from "../work.ts";
import { explain } from "../work.ts";
import { button, make, numberField, part, select, sentence } from "./dom.ts";
import { GridView } from "./grid_view.ts";
import { lightLook } from "./lights_view.ts";

/** A list of buttons begins with one for each light, up to this many. */
const FIRST_BUTTONS = 5;

export interface SettingsListener {
  edit(puzzle: Puzzle): void;
  drawGoal(puzzle: Puzzle): void;
}

export class Settings {
  private puzzle: Puzzle;
  private readonly work: Work;
  private readonly listener: SettingsListener;
  private readonly rule = select("rule");
  private readonly wrap = select("wrap");
  private readonly goal = select("goal");
  private readonly rows = numberField("rows", (rows) => {
    this.listener.edit(withSize(this.puzzle, { rows, cols: this.puzzle.board.cols }));
  });
  private readonly cols = numberField("cols", (cols) => {
    this.listener.edit(withSize(this.puzzle, { rows: this.puzzle.board.rows, cols }));
  });
  private readonly states = numberField("states", (states) => {
    this.listener.edit(withStates(this.puzzle, states));
  });
  private readonly reach = numberField("reach", (reach) => {
    this.editStencil((weights) => recentred(weights, 2 * reach + 1));
  });
  private readonly stencil = new GridView(part("stencil"), "What a press changes", (index) => {
    const { states } = this.puzzle;
    this.editStencil((weights) => withCell(weights, index, (at(weights, index) + 1) % states));
  });
  private readonly addButton = button("add-button", () => {
    this.editButtons((lights) => [...lights, [0]]);
    [...part("button-list").querySelectorAll("input")].at(-1)?.select();
  });

  constructor(work: Work, puzzle: Puzzle, listener: SettingsListener) {
    this.work = work;
    this.puzzle = puzzle;
    this.listener = listener;
    this.rule.addEventListener("change", () => {
      work.run("Changing the rule", async (ask) => {
        listener.edit(withRule(this.puzzle, await this.chosenRule(ask)));
      });
    });
    this.wrap.addEventListener("change", () => {
      listener.edit({ ...this.puzzle, wrap: WRAPS[this.wrap.selectedIndex] ?? "none" });
    });
    this.goal.addEventListener("change", () => {
      const goal = UNIFORM_GOALS[this.goal.selectedIndex];
      if (goal) listener.edit({ ...this.puzzle, goal });
      else listener.drawGoal({ ...this.puzzle, goal: drawnGoal(this.puzzle) });
    });
  }

  show(puzzle: Puzzle) {
    const { board, rule, states, wrap, goal } = puzzle;
    this.puzzle = puzzle;
    this.rows.valueAsNumber = board.rows;
    this.cols.valueAsNumber = board.cols;
    this.states.valueAsNumber = states;
    this.rule.value = rule.kind === "named" ? rule.name : rule.kind;
    this.wrap.value = wrap;
    this.wrap.disabled = !canWrap(rule);
    this.goal.value = typeof goal === "string" ? goal : "drawn";
    part("stencil-editor").hidden = rule.kind !== "drawn";
    part("button-editor").hidden = rule.kind !== "buttons";
    if (rule.kind === "drawn") this.showStencil(rule.weights);
    if (rule.kind === "buttons") this.showButtons(rule.lights);

    // What is folded away still shows in a word, so that no answer comes as a surprise.
    const chosen = (menu: HTMLSelectElement) => menu.selectedOptions[0]?.dataset.short ?? "";
    part("options-in-use").textContent = [
      chosen(this.rule),
      states > 2 ? `${states} states` : "",
      chosen(this.wrap),
      chosen(this.goal),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  private async chosenRule(ask: Ask): Promise<Rule> {
    const { value } = this.rule;
    const { rule, board } = this.puzzle;
    if (value === "buttons") {
      const length = Math.max(1, Math.min(lightCount(board), FIRST_BUTTONS));
      return { kind: "buttons", lights: Array.from({ length }, (_, light) => [light]) };
    }
    if (value !== "drawn") return { kind: "named", name: value };
    const { weights } = await ask("stencil", { name: rule.kind === "named" ? rule.name : "plus" });
    return { kind: "drawn", weights: weights ?? filled({ rows: 3, cols: 3 }, 1) };
  }

  private editStencil(change: (weights: Grid) => Grid) {
    const { rule } = this.puzzle;
    if (rule.kind !== "drawn") return;
    this.listener.edit(withRule(this.puzzle, { kind: "drawn", weights: change(rule.weights) }));
  }

  private showStencil(weights: Grid) {
    const { rows, cols } = weights;
    this.reach.valueAsNumber = Math.max(rows, cols) >> 1;
    this.stencil.show({
      rows,
      cols,
      shade: (index) => (at(weights, index) > 0 ? "lit" : "off"),
      look: (index) => {
        const middle = 2 * index + 1 === rows * cols;
        const place = middle ? "the pressed cell" : placeName(weights, index);
        const look = lightLook(place, at(weights, index), this.puzzle.states);
        return middle ? { ...look, style: `${look.style} press` } : look;
      },
    });
  }

  private editButtons(
    change: (lights: (readonly number[])[]) => (readonly number[])[],
    puzzle = this.puzzle,
  ) {
    if (puzzle.rule.kind !== "buttons") return;
    const lights = change([...puzzle.rule.lights]);
    this.listener.edit(withRule(puzzle, { kind: "buttons", lights }));
  }

  private removeButton(index: number) {
    const others = (_: unknown, other: number) => other !== index;
    const cells = this.puzzle.locked?.cells.filter(others);
    const locked = cells ? { rows: 1, cols: cells.length, cells } : null;
    this.editButtons((lights) => lights.filter(others), { ...this.puzzle, locked });
    this.addButton.focus();
  }

  private readButton(index: number, field: HTMLInputElement) {
    const { rule } = this.puzzle;
    // Buttons may be added or removed while this one is read.
    const edited = rule.kind === "buttons" ? rule.lights[index] : null;
    this.work.aside(
      async (ask) => {
        const question = { text: field.value, lights: lightCount(this.puzzle.board) };
        const { lights: typed } = await ask("buttons", question);
        if (typed.length !== 1) throw new Error("give the lights of one button, as in 1,3");
        this.editButtons((lights) => lights.map((old) => (old === edited ? typed.flat() : old)));
      },
      (error) => {
        const ofInput = error instanceof EngineError && error.fault === "input";
        const reason = ofInput ? error.reason : explain(error);
        field.ariaInvalid = "true";
        part("button-fault").textContent = `Button ${index + 1} is unchanged. ${sentence(reason)}`;
      },
    );
  }

  private buttonLine(index: number): HTMLElement {
    const field = make("input", { autocomplete: "off", spellcheck: false });
    const remove = make("button", { type: "button", ariaLabel: `Remove button ${index + 1}` }, "×");
    field.addEventListener("change", () => {
      this.readButton(index, field);
    });
    remove.addEventListener("click", () => {
      this.removeButton(index);
    });
    return make("li", {}, make("label", {}, `Button ${index + 1} changes`, field), remove);
  }

  /** Lines are kept and refilled, so that the keyboard's focus stays. */
  private showButtons(lights: readonly (readonly number[])[]) {
    const list = part("button-list");
    while (list.children.length > lights.length) list.lastElementChild?.remove();
    while (list.children.length < lights.length) list.append(this.buttonLine(list.children.length));
    list.querySelectorAll("input").forEach((field, index) => {
      const text = spellButton(lights[index] ?? []);
      // A field that is being typed in is left alone, unless its own button has changed.
      if (field !== document.activeElement || field.dataset.shown !== text) field.value = text;
      field.dataset.shown = text;
      field.ariaInvalid = null;
    });
    for (const remove of list.querySelectorAll("button")) remove.disabled = lights.length === 1;
    this.addButton.disabled = lights.length >= MOST_BUTTONS;
    part("button-fault").textContent = "";
  }
}
