// A lights puzzle and its answers, in a player's words.
import { HOLE, at } from "../grid.ts";
import type { Grid, Size } from "../grid.ts";
import { faceAt, goalGrid, shapeOf } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Solved, Unsolvable } from "../worker/protocol.ts";
import { counted, pressesOf } from "./plain.ts";

export function placeName({ cols }: Size, index: number): string {
  return `row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;
}

export function cellName({ board, layers, wrap }: Puzzle, index: number): string {
  const { rows, cols } = board;
  if (layers !== null) {
    const layerCells = (rows / layers) * cols;
    return `layer ${Math.floor(index / layerCells) + 1}, ${placeName(board, index % layerCells)}`;
  }
  const face = wrap === "cube" && faceAt(board, index);
  if (!face) return placeName(board, index);
  const side = cols / 4;
  return `${face.name} face, row ${(Math.floor(index / cols) % side) + 1}, column ${(index % side) + 1}`;
}

export function buttonName(puzzle: Puzzle, index: number): string {
  return puzzle.rule.kind === "buttons" ? `button ${index + 1}` : cellName(puzzle, index);
}

/** What a press changes, by the rule's name or kind. */
const REACHES: Record<string, string> = {
  plus: "its cell and the four beside it",
  king: "its cell and the eight around it",
  diagonal: "its cell and the four diagonal ones",
  neighbors: "the four beside it, not its cell",
  knight: "its cell and those a knight’s move away",
  hex: "its cell and the six around it",
  triangle: "its cell and the three beside it",
  cross: "its whole row and column",
  drawn: "the cells of the drawn pattern",
  buttons: "the lights listed for it",
  flip: "the cells that the Flip game ID gives it",
};
const REACHES_IN_SOLID: Record<string, string> = {
  plus: "its cell and the six that touch its faces",
  king: "its cell and the 26 around it",
  neighbors: "the six that touch its faces, not its cell",
};

export function reachOf(rule: string, solid: boolean): string {
  return (solid ? REACHES_IN_SOLID[rule] : undefined) ?? REACHES[rule] ?? rule;
}

export const ruleName = ({ rule }: Puzzle) => (rule.kind === "named" ? rule.name : rule.kind);

const WRAPPING: Record<Puzzle["wrap"], string> = {
  none: "",
  horizontal: " The left edge joins the right.",
  vertical: " The top joins the bottom.",
  both: " Opposite edges join.",
  all: " Opposite edges join, and the last layer joins the first.",
  cube: " The faces fold into a cube.",
};

export function describePress(puzzle: Puzzle): string {
  const { states, layers, wrap, onlyLit, locked } = puzzle;
  const reach = reachOf(ruleName(puzzle), layers !== null);
  return (
    (states === 2
      ? `A press flips ${reach}.`
      : `A press adds 1 to ${reach}; after ${states - 1} comes 0.`) +
    WRAPPING[wrap] +
    (onlyLit ? " Only lit cells can be pressed." : "") +
    (locked ? " What has a padlock cannot be pressed." : "")
  );
}

export function describeGoal({ goal, states }: Puzzle): string {
  if (typeof goal !== "string") return "Make the board match the goal.";
  if (goal === "same") return "Make all the lights alike.";
  if (states > 2) return `Bring every light to ${goal === "on" ? 1 : 0}.`;
  return goal === "on" ? "Light every cell." : "Turn all the lights off.";
}

/** The settings that are not the usual ones, in a word each. */
export function summaryOf(puzzle: Puzzle): string {
  const { board, states, wrap, goal, locked, onlyLit } = puzzle;
  const [shape, rule] = [shapeOf(puzzle), ruleName(puzzle)];
  const locks = locked?.cells.filter((value) => value > 0).length ?? 0;
  const goals = { off: "", on: "goal: all lit", same: "goal: all alike" };
  const rules: Record<string, string> = {
    plus: "",
    hex: "",
    triangle: "",
    drawn: "drawn rule",
    flip: "Flip",
  };
  return [
    shape !== "squares" && shape,
    rules[rule] ?? rule.replace("neighbors", "neighbours"),
    states > 2 && `${states} states`,
    wrap !== "none" && wrap !== "cube" && "wraps",
    typeof goal === "string" ? goals[goal] : "drawn goal",
    shape !== "cube" && board.cells.includes(HOLE) && "holes",
    locks > 0 && counted(locks, "lock"),
    onlyLit && "only lit",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function describeSolution({
  optimal,
  count,
  factored,
  lowerBound,
  sequence,
}: Solved): string {
  const bound = `not proved the shortest. None takes under ${pressesOf(lowerBound)}.`;
  if (sequence)
    return `Keep to the order of the steps. They are ${optimal ? "as few as can be." : bound}`;
  if (count === "1") return "The only solution. The order of the presses does not matter.";
  const many = count && count.length < 10 ? Number(count).toLocaleString("en") : factored;
  return optimal
    ? `The shortest of ${many} solutions. The order of the presses does not matter.`
    : `One of ${many} solutions, ${bound}`;
}

export function describeProof(puzzle: Puzzle, { proof }: Unsolvable): string {
  if (!proof) return "Presses could solve it, but in no order do they all fall on lit cells.";
  const sum = (values: Grid) =>
    proof.cells.reduce(
      (total, weight, index) => total + Math.max(weight, 0) * at(values, index),
      0,
    ) % puzzle.states;
  const [now, wanted] = [sum(puzzle.board), sum(goalGrid(puzzle))];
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
    return `No press changes the light at ${cellName(puzzle, first)}, and it is not as the goal needs.`;
  }
  const parity = (count: number) => (count === 0 ? "even" : "odd");
  return (
    `Look at ${marked}. Every press changes an even number of them, so the number of them that ` +
    `are lit stays ${parity(now)}. In the goal it is ${parity(wanted)}.`
  );
}
