// The controls that shape a lights puzzle, for Solve and Play alike.
import { at, withCell } from "../puzzle/grid.ts";
import { canBeOnlyLit, canWrap } from "../puzzle/puzzle.ts";
import type { Shape } from "../puzzle/puzzle.ts";
import { withGoal, withRule } from "../state/edits.ts";
import { withTyped } from "../state/numbers.ts";
import {
  LIMITS,
  RULES_OF,
  faultsIn,
  numbersInUse,
  puzzleOf,
  stencilOf,
  withStencil,
} from "../state/setup.ts";
import type { NumberName, Setup } from "../state/setup.ts";
import { placeName, reachOf, ruleName, summaryOf } from "../words/lights.ts";
import { sentence } from "../words/plain.ts";
import { ButtonList } from "./button_list.ts";
import type { ButtonListener } from "./button_list.ts";
import { input, menu, part, put } from "./dom.ts";
import { Field } from "./field.ts";
import { GridView } from "./grid_view.ts";
import { lightLook } from "./lights_view.ts";

const SQUARE_RULES = [
  "plus",
  "king",
  "diagonal",
  "neighbors",
  "knight",
  "cross",
  "drawn",
  "buttons",
];
const RULE_TITLES: Record<string, string> = {
  drawn: "A pattern that I draw",
  buttons: "Lights that I list for each button",
};

/** The parts of a setup that a checkbox sets, by its id. */
const SWITCHES = { "only-lit": "onlyLit", "both-ways": "bothWays", outlined: "outlined" } as const;

export interface SettingsListener extends ButtonListener {
  /** A rule is drawn for the first time, and should start as the one of this name. */
  drawFrom(name: string): void;
}

export class Settings {
  private readonly numbers: Map<NumberName, Field>;
  private readonly shape: HTMLSelectElement;
  private readonly rule: HTMLSelectElement;
  private readonly wrap: HTMLSelectElement;
  private readonly goal: HTMLSelectElement;
  private readonly ends: HTMLSelectElement;
  private readonly eachStates: Field;
  private readonly stencil: GridView;
  private readonly buttons: ButtonList;

  constructor(listener: SettingsListener) {
    const numberField = (name: NumberName) =>
      new Field(name, (text) => {
        listener.edit((setup) => withTyped(setup, name, text, LIMITS[name]), name);
      });
    this.numbers = new Map(
      (Object.keys(LIMITS) as NumberName[]).map((name) => [name, numberField(name)]),
    );
    this.shape = menu("shape", (shape) => {
      listener.edit((setup) => ({ ...setup, shape: shape as Shape }));
    });
    this.rule = menu("rule", (rule) => {
      let before = "";
      listener.edit((setup) => {
        if (!setup.stencil && puzzleOf(setup).rule.kind === "named") before = setup.rule;
        return withRule(setup, rule);
      });
      if (rule === "drawn" && before) listener.drawFrom(before);
    });
    this.wrap = menu("wrap", (wrap) => {
      listener.edit((setup) => ({ ...setup, wrap: wrap as Setup["wrap"] }));
    });
    this.goal = menu("goal", (goal) => {
      listener.edit((setup) => withGoal(setup, goal as Setup["goal"]));
    });
    this.ends = menu("ends", (ends) => {
      listener.edit((setup) => ({ ...setup, ends: ends as Setup["ends"] }));
    });
    this.eachStates = new Field("each-states", (eachStates) => {
      listener.edit((setup) => ({ ...setup, eachStates }), "each-states");
    });
    for (const [id, name] of Object.entries(SWITCHES)) {
      input(id).addEventListener("change", () => {
        listener.edit((setup) => ({ ...setup, [name]: input(id).checked }));
      });
    }
    this.stencil = new GridView(part("stencil"), "What a press changes", (index) => {
      listener.edit((setup) => {
        const weights = stencilOf(setup);
        return withStencil(
          setup,
          withCell(weights, index, (at(weights, index) + 1) % puzzleOf(setup).states),
        );
      });
    });
    this.buttons = new ButtonList(listener);
  }

  /** Only with `ownsBoard` can a goal be drawn anew, or a button be taught. */
  show(setup: Setup, ownsBoard: boolean) {
    const puzzle = puzzleOf(setup);
    const { rule, wrap } = puzzle;
    const option = (from: HTMLSelectElement, value: string) =>
      [...from.options].find((own) => own.value === value) ?? new Option();
    this.showNumbers(setup);
    this.showRules(setup);
    this.shape.value = setup.shape;
    option(this.wrap, "all").hidden = option(this.wrap, "all").disabled = setup.shape !== "layers";
    this.wrap.value = wrap === "cube" ? "none" : wrap;
    part("wrap-field").hidden = wrap === "cube" || !canWrap(rule);
    option(this.goal, "drawn").disabled = !ownsBoard && !setup.drawnGoal;
    this.goal.value = setup.goal;
    this.ends.value = setup.ends;
    this.eachStates.show(setup.eachStates, faultsIn(setup).get("each-states"));
    for (const [id, name] of Object.entries(SWITCHES)) input(id).checked = setup[name];
    part("outlined-field").hidden = setup.shape !== "hexagons" && setup.shape !== "triangles";
    part("only-lit-field").hidden = !canBeOnlyLit(rule);
    part("stencil-editor").hidden = rule.kind !== "drawn";
    part("button-editor").hidden = rule.kind !== "buttons";
    if (rule.kind === "drawn") this.showStencil(setup);
    if (rule.kind === "buttons") this.buttons.show(setup.buttons, faultsIn(setup), ownsBoard);
    // What is folded away still shows in a word, so that no answer comes as a surprise.
    put("options-in-use", summaryOf(puzzle));
  }

  private showNumbers(setup: Setup) {
    const inUse = numbersInUse(setup);
    const { rows, cols } = stencilOf(setup);
    for (const [name, field] of this.numbers) {
      field.hidden = !inUse.includes(name);
      field.show(
        setup.typos[name] ?? setup[name] ?? Math.max(rows, cols) >> 1,
        faultsIn(setup).get(name),
      );
    }
  }

  private showRules(setup: Setup) {
    const { shape, flip, rows, cols } = setup;
    const fitsFlip = flip?.rows === rows && flip.cols === cols;
    const names = RULES_OF[shape] ?? [...SQUARE_RULES, ...(fitsFlip ? ["flip"] : [])];
    if (this.rule.dataset.names !== String(names)) {
      const title = (name: string) =>
        RULE_TITLES[name] ?? sentence(reachOf(name, shape === "layers")).slice(0, -1);
      this.rule.replaceChildren(...names.map((name) => new Option(title(name), name)));
      this.rule.dataset.names = String(names);
    }
    this.rule.value = ruleName(puzzleOf(setup));
  }

  private showStencil(setup: Setup) {
    const weights = stencilOf(setup);
    const { rows, cols } = weights;
    const { states } = puzzleOf(setup);
    this.stencil.show({
      rows,
      cols,
      cycling: states > 2,
      shade: (index) => (at(weights, index) > 0 ? "lit" : "off"),
      look(index) {
        const middle = 2 * index + 1 === rows * cols;
        const place = middle ? "the pressed cell" : placeName(weights, index);
        const look = lightLook(place, at(weights, index), states);
        return middle ? { ...look, style: `${look.style} press` } : look;
      },
    });
  }
}
