// A lights puzzle: its board, any drawn goal and, where they are listed apart, its buttons.
import { ANY, HOLE, at } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { faceAt, pressSize, shapeOf } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import { spellButton } from "../state/setup.ts";
import { cellName } from "../words/lights.ts";
import { times } from "../words/plain.ts";
import { part } from "./dom.ts";
import { GridView } from "./grid_view.ts";
import type { Look, Picture } from "./grid_view.ts";
import type { Shade } from "./overview.ts";

/** How many colours cells.css has for the values above 0. */
const HUES = 5;

export interface Marks {
  /** What the cells show, if not the puzzle's board. */
  values?: Grid;
  presses?: Grid;
  proof?: Grid | null;
  /** The button to press next, and whether to bring it into view. */
  next?: number | undefined;
  reveal?: boolean;
  keepsCursor?: boolean;
}

export interface LightsListener {
  onLight(index: number): void;
  /** A listed button; one that lies on a cell counts as its light. */
  onButton(index: number): void;
  onGoal?(index: number): void;
}

export function lightLook(place: string, value: number, states: number): Look {
  if (value === HOLE) return { label: `${place}: hole`, style: "hole" };
  if (value === ANY) return { label: `${place}: any`, style: "any", text: "?" };
  if (states === 2) {
    return { label: `${place}: ${value ? "lit" : "off"}`, style: value ? "lit bulb" : "off" };
  }
  const style = value ? `lit hue-${(value - 1) % HUES}` : "off";
  return { label: `${place}: ${value}`, style, text: String(value) };
}

function markButton(look: Look, index: number, puzzle: Puzzle, marks: Marks): Look {
  const presses = at(marks.presses ?? null, index);
  if (at(puzzle.locked, index) > 0) {
    look.label += ", locked";
    look.style += " locked";
  }
  if (presses > 0) {
    look.label += `, press ${times(presses)}`;
    look.style += " press";
    if (puzzle.states > 2) look.badge = `×${presses}`;
  }
  if (index === marks.next) {
    look.label += ", next";
    look.style += " next";
  }
  return look;
}

function markProof(look: Look, weight: number): Look {
  if (weight <= 0) return look;
  look.label += weight > 1 ? `, counted ${times(weight)} in the proof` : ", in the proof";
  look.style += " proof";
  if (weight > 1) look.badge = `×${weight}`;
  return look;
}

/** Each cell's number among the lights, which passes over holes. */
function lightNumbers(board: Grid): Int32Array {
  let count = 0;
  return Int32Array.from(board.cells, (value) => (value === HOLE ? 0 : ++count));
}

/** The cells of the puzzle's own shape, each with the look that `look` gives it. */
function shaped(puzzle: Puzzle, look: (index: number) => Look): Picture {
  const { board, layers, states } = puzzle;
  const { rows, cols } = board;
  const shape = shapeOf(puzzle);
  const styleAt = (row: number, col: number) => {
    if (shape === "triangles") return (row + col) % 2 === 0 ? " up" : " down";
    const side = cols / 4;
    if (shape !== "cube") return "";
    return (row % side === 0 ? " face-top" : "") + (col % side === 0 ? " face-left" : "");
  };
  return {
    rows,
    cols,
    tile: shape === "hexagons" || shape === "triangles" ? shape : "squares",
    cycling: states > 2,
    layers: layers ?? undefined,
    look(index) {
      if (shape === "cube" && !faceAt(board, index))
        return { label: "outside the cube: hole", style: "outside" };
      const own = look(index);
      return { ...own, style: own.style + styleAt(Math.floor(index / cols), index % cols) };
    },
  };
}

export class LightsView {
  listener: LightsListener | null = null;
  private readonly lights = new GridView(part("lights"), "Lights", (index) =>
    this.listener?.onLight(index),
  );
  private readonly buttons = new GridView(part("buttons"), "Buttons", (index) =>
    this.listener?.onButton(index),
  );
  private readonly goal = new GridView(part("goal-board"), "The goal", (index) =>
    this.listener?.onGoal?.(index),
  );

  show(puzzle: Puzzle, marks: Marks = {}) {
    const listed = puzzle.rule.kind === "buttons";
    const drawn = typeof puzzle.goal !== "string";
    part("buttons").hidden = part("lights-title").hidden = !listed;
    part("goal-board").hidden = !drawn;
    part("stage").style.setProperty("--others", String(Number(listed) + Number(drawn)));
    this.showLights(puzzle, marks);
    this.showButtons(puzzle, marks);
    this.showGoal(puzzle);
  }

  private showLights(puzzle: Puzzle, marks: Marks) {
    const { board, rule, states } = puzzle;
    const { values = board, proof = null } = marks;
    const numbers = rule.kind === "buttons" ? lightNumbers(board) : null;
    const marked = proof ?? (numbers ? null : (marks.presses ?? null));
    const locked = numbers ? null : puzzle.locked;
    const value = (index: number) => (at(board, index) === HOLE ? HOLE : at(values, index));
    const sought =
      proof?.cells.findIndex((weight) => weight > 0) ?? (numbers ? undefined : marks.next);
    this.lights.show({
      ...shaped(puzzle, (index) => {
        const number = numbers?.[index];
        const place = number ? `light ${number}` : cellName(puzzle, index);
        const look = markProof(lightLook(place, value(index), states), at(proof, index));
        if (number) look.tag = String(number);
        return numbers || value(index) === HOLE ? look : markButton(look, index, puzzle, marks);
      }),
      keepsCursor: marks.keepsCursor,
      reveal: marks.reveal && sought !== undefined ? [sought] : [],
      shade(index): Shade {
        if (value(index) === HOLE) return "hole";
        if (at(marked, index) > 0) return "marked";
        return at(locked, index) > 0 ? "locked" : value(index) > 0 ? "lit" : "off";
      },
    });
  }

  private showButtons(puzzle: Puzzle, marks: Marks) {
    const { rule, states } = puzzle;
    if (rule.kind !== "buttons") return;
    this.buttons.show({
      ...pressSize(puzzle),
      cycling: states > 2,
      reveal: marks.reveal && marks.next !== undefined ? [marks.next] : [],
      shade: (index) => (at(marks.presses ?? null, index) > 0 ? "marked" : "off"),
      look(index) {
        const label = `button ${index + 1}, changes ${spellButton(rule.lights[index] ?? [])}`;
        return markButton({ label, style: "knob", text: String(index + 1) }, index, puzzle, marks);
      },
    });
  }

  private showGoal(puzzle: Puzzle) {
    const { board, goal, states } = puzzle;
    if (typeof goal === "string") return;
    const value = (index: number) => (at(board, index) === HOLE ? HOLE : at(goal, index));
    this.goal.show({
      ...shaped(puzzle, (index) => lightLook(cellName(puzzle, index), value(index), states)),
      cycling: true,
      shade: (index) => (value(index) > 0 ? "lit" : "off"),
    });
  }
}
