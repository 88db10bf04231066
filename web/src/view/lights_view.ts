// A lights puzzle: its board, any drawn goal and, where they are listed apart, its buttons.
import { spellSteps } from "../puzzle/buttons.ts";
import { ANY, HOLE, at } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { outlineOfPuzzle } from "../puzzle/outlines.ts";
import type { Presses } from "../puzzle/presses.ts";
import { faceAt, pressSize, shapeOf } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { cellName, listedName } from "../words/lights.ts";
import { sentence, times } from "../words/plain.ts";
import { part } from "./dom.ts";
import { GridView } from "./grid_view.ts";
import type { Look, Picture } from "./grid_view.ts";
import type { Shade } from "./overview.ts";

/** How many colours cells.css has for the values above 0. */
const HUES = 5;

export interface Marks {
  /** What the cells show, if not the puzzle's board. */
  values?: Grid;
  presses?: Presses;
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
  if (presses !== 0) {
    look.label += `, press ${times(Math.abs(presses))}${presses < 0 ? " backwards" : ""}`;
    look.style += " press";
    if (presses < 0) look.badge = `−${-presses}`;
    else if (puzzle.states > 2 || presses > 1) look.badge = `×${presses}`;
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

/** Gaps part a cube's faces, and the first cell of each bears its name. */
function markFace(look: Look, board: Grid, index: number): Look {
  const side = board.cols / 4;
  const [isTop, isLeft] = [Math.floor(index / board.cols) % side === 0, index % side === 0];
  const face = faceAt(board, index);
  if (isTop) look.style += " face-top";
  if (isLeft) look.style += " face-left";
  if (face && isTop && isLeft) look.title = sentence(face.name).slice(0, -1);
  return look;
}

/** The cells of the puzzle's own shape, each with the look that `look` gives it. */
export function shaped(puzzle: Puzzle, look: (index: number) => Look): Picture {
  const { board, layers, states } = puzzle;
  const { rows, cols } = board;
  const shape = shapeOf(puzzle);
  const outline = outlineOfPuzzle(puzzle);
  const outside = (index: number) =>
    shape === "cube" ? !faceAt(board, index) : outline?.holds(index) === false;
  return {
    rows,
    cols,
    tile: shape === "hexagons" || shape === "triangles" ? shape : "squares",
    layout: shape === "cube" ? "faces" : outline ? "outlined" : undefined,
    cycling: states > 2,
    layers: layers ?? undefined,
    outside,
    look(index) {
      const own = outside(index) ? { label: "outside: hole", style: "outside" } : look(index);
      if (shape === "triangles")
        own.style += (Math.floor(index / cols) + (index % cols)) % 2 === 0 ? " up" : " down";
      return shape === "cube" ? markFace(own, board, index) : own;
    },
  };
}

/** A light with its value. Beside listed buttons it has its number too. */
export function lightLooks(puzzle: Puzzle, values: Grid): (index: number) => Look {
  const { board, rule, states } = puzzle;
  const numbers = rule.kind === "buttons" ? lightNumbers(board) : null;
  return (index) => {
    const number = numbers?.[index];
    const place = number ? `light ${number}` : cellName(puzzle, index);
    const look = lightLook(place, at(board, index) === HOLE ? HOLE : at(values, index), states);
    if (number) look.tag = String(number);
    return look;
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
    const { board, rule } = puzzle;
    const { values = board, proof = null } = marks;
    const listed = rule.kind === "buttons";
    const marked = proof ?? (listed ? null : (marks.presses ?? null));
    const locked = listed ? null : puzzle.locked;
    const value = (index: number) => (at(board, index) === HOLE ? HOLE : at(values, index));
    const sought =
      proof?.cells.findIndex((weight) => weight > 0) ?? (listed ? undefined : marks.next);
    const lookAt = lightLooks(puzzle, values);
    this.lights.show({
      ...shaped(puzzle, (index) => {
        const look = markProof(lookAt(index), at(proof, index));
        return listed || value(index) === HOLE ? look : markButton(look, index, puzzle, marks);
      }),
      keepsCursor: marks.keepsCursor,
      reveal: marks.reveal && sought !== undefined ? [sought] : [],
      shade(index): Shade {
        if (value(index) === HOLE) return "hole";
        if (at(marked, index) !== 0) return "marked";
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
      layout: rule.buttons.some(({ name }) => name) ? "titled" : undefined,
      reveal: marks.reveal && marks.next !== undefined ? [marks.next] : [],
      shade: (index) => (at(marks.presses ?? null, index) !== 0 ? "marked" : "off"),
      look(index) {
        const button = rule.buttons[index] ?? { name: "", steps: [] };
        const label = `${listedName(button, index)}, changes ${spellSteps(button.steps)}`;
        const look = { label, style: "knob", text: String(index + 1), title: button.name };
        return markButton(look, index, puzzle, marks);
      },
    });
  }

  private showGoal(puzzle: Puzzle) {
    const { goal } = puzzle;
    if (typeof goal === "string") return;
    this.goal.show({
      ...shaped(puzzle, lightLooks(puzzle, goal)),
      cycling: true,
      shade: (index) => (at(goal, index) > 0 ? "lit" : "off"),
    });
  }
}
