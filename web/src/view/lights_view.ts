// A lights puzzle: its board and, where they are listed apart, its buttons.
import { ANY, HOLE, at, placeName } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { spellButton } from "../link.ts";
import { pressSize } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import { part } from "./dom.ts";
import { GridView } from "./grid_view.ts";
import type { Look } from "./grid_view.ts";
import type { Shade } from "./overview.ts";

/** How many colours style.css has for the values above 0. */
const HUES = 5;

export interface Marks {
  /** What the cells show, if not the puzzle's board. */
  values?: Grid;
  presses?: Grid;
  proof?: Grid;
  /** The button to press next, and whether to bring it into view. */
  next?: number | undefined;
  reveal?: boolean;
}

export interface LightsListener {
  onLight(index: number): void;
  /** A listed button; one that lies on a cell counts as its light. */
  onButton(index: number): void;
}

export function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : `${count} times`;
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

export class LightsView {
  listener: LightsListener | null = null;
  private readonly lights = new GridView(part("lights"), "Lights", (index) =>
    this.listener?.onLight(index),
  );
  private readonly buttons = new GridView(part("buttons"), "Buttons", (index) =>
    this.listener?.onButton(index),
  );

  show(puzzle: Puzzle, marks: Marks = {}) {
    const { board, rule, states } = puzzle;
    const { values = board, proof = null } = marks;
    const reveal = marks.reveal ? marks.next : undefined;
    const numbers = rule.kind === "buttons" ? lightNumbers(board) : null;
    const marked = proof ?? (numbers ? null : (marks.presses ?? null));
    const value = (index: number) => (at(board, index) === HOLE ? HOLE : at(values, index));
    this.lights.show({
      rows: board.rows,
      cols: board.cols,
      reveal: numbers ? undefined : reveal,
      shade(index): Shade {
        if (value(index) === HOLE) return "hole";
        return at(marked, index) > 0 ? "marked" : value(index) > 0 ? "lit" : "off";
      },
      look(index) {
        const number = numbers?.[index];
        const place = number ? `light ${number}` : placeName(board, index);
        const look = markProof(lightLook(place, value(index), states), at(proof, index));
        if (number) look.tag = String(number);
        return numbers || value(index) === HOLE ? look : markButton(look, index, puzzle, marks);
      },
    });
    part("buttons").hidden = part("lights-title").hidden = rule.kind !== "buttons";
    if (rule.kind !== "buttons") return;
    this.buttons.show({
      ...pressSize(puzzle),
      reveal,
      shade: (index) => (at(marks.presses ?? null, index) > 0 ? "marked" : "off"),
      look(index) {
        const label = `button ${index + 1}, changes ${spellButton(rule.lights[index] ?? [])}`;
        return markButton({ label, style: "knob", text: String(index + 1) }, index, puzzle, marks);
      },
    });
  }
}
