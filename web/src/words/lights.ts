// A lights puzzle and its answers, in a player's words.
import { effectsOf } from "../puzzle/buttons.ts";
import type { Button } from "../puzzle/buttons.ts";
import { HOLE, at } from "../puzzle/grid.ts";
import type { Grid, Size } from "../puzzle/grid.ts";
import { memoised } from "../memo.ts";
import { faceAt, goalGrid, lightCount, lightsOf, shapeOf } from "../puzzle/puzzle.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { outlineOfPuzzle } from "../puzzle/outlines.ts";
import type { Solved, Unsolvable } from "../worker/protocol.ts";
import { counted, listed, pressesOf, times } from "./plain.ts";

/** The states of more lights than this are told as a range. */
const MOST_STATES_LISTED = 6;

export function placeName({ cols }: Size, index: number): string {
  return `row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;
}

const hasHoles = memoised((board: Grid) => board.cells.includes(HOLE));

export function cellName(puzzle: Puzzle, index: number): string {
  const { board, layers, wrap } = puzzle;
  const { rows, cols, cells } = board;
  const face = wrap === "cube" && faceAt(board, index);
  const [height, width] = face ? [cols / 4, cols / 4] : [rows / (layers ?? 1), cols];
  const [row, col] = [Math.floor(index / cols), (index % cols) % width];
  const layer = layers === null ? "" : `layer ${Math.floor(row / height) + 1}, `;
  const start = `${face ? `${face.name} face, ` : layer}row ${(row % height) + 1}`;
  // A player's game has nothing at a hole, so they count its cells.
  const before = lightCount({ ...board, cells: cells.subarray(index - col, index) });
  const counts = face ? before < col : hasHoles(board);
  return counts && at(board, index) !== HOLE
    ? `${start}, cell ${before + 1}`
    : `${start}, column ${col + 1}`;
}

export function listedName({ name }: Button, index: number): string {
  return name ? `“${name}” (button ${index + 1})` : `button ${index + 1}`;
}

export function buttonName(puzzle: Puzzle, index: number): string {
  const button = puzzle.rule.kind === "buttons" && puzzle.rule.buttons[index];
  return button ? listedName(button, index) : cellName(puzzle, index);
}

/** As in "button 2 backwards, twice". */
export function describeStep(puzzle: Puzzle, button: number, count: number): string {
  return `${buttonName(puzzle, button)}${count < 0 ? " backwards" : ""}, ${times(Math.abs(count))}`;
}

/** As in "moves lights 1 and 3 on by 1, and light 2 back by 2". */
export function describeEffects(puzzle: Puzzle, steps: Button["steps"]): string {
  const effects = effectsOf({ steps }, lightCount(puzzle.board));
  const flips = puzzle.states === 2 && puzzle.ends === "wrap";
  const own = flips ? effects.map((step) => Math.abs(step) % 2) : effects;
  const parts = [...new Set(own)].filter(Boolean).map((step) => {
    const lights = [...own.keys()].filter((light) => own[light] === step).map((light) => light + 1);
    const way = flips ? "" : ` ${step > 0 ? "on" : "back"} by ${Math.abs(step)}`;
    return `${lights.length > 1 ? "lights" : "light"} ${listed(lights)}${way}`;
  });
  return parts.length > 0 ? `${flips ? "flips" : "moves"} ${parts.join(", and ")}` : "does nothing";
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
  none: "no edge wraps",
  horizontal: "the left edge joins the right",
  vertical: "the top joins the bottom",
  both: "opposite edges join",
  all: "opposite edges and layers join",
  cube: "the faces fold into a cube",
};

const AT_THE_ENDS: Record<Puzzle["ends"], string> = {
  wrap: "",
  stop: " and stop at their ends",
  block: " and block a press at their ends",
};

function describeStates({ states, lightStates, ends }: Puzzle): string {
  const each = lightStates ? lightsOf(lightStates) : [states];
  const range = `${each.reduce((least, own) => Math.min(least, own))} to ${states}`;
  const numbers = each.length > MOST_STATES_LISTED ? range : listed(each);
  return `lights have ${numbers} states${AT_THE_ENDS[ends]}`;
}

function goalName({ goal, states }: Puzzle): string {
  if (typeof goal !== "string") return "as drawn";
  if (goal === "same") return "all alike";
  if (states > 2) return `all at ${goal === "on" ? 1 : 0}`;
  return goal === "on" ? "all lit" : "all off";
}

/** The rule, the states, the wrapping and the goal, in one sentence. */
export function describeRules(puzzle: Puzzle): string {
  const { rule, states, ends, bothWays, layers, wrap, onlyLit, locked } = puzzle;
  const isListed = rule.kind === "buttons";
  const verb =
    isListed || rule.kind === "drawn"
      ? "changes"
      : states === 2 && ends === "wrap"
        ? "flips"
        : "adds 1 to";
  const clauses = [
    `A press ${verb} ${reachOf(ruleName(puzzle), layers !== null)}${bothWays ? ", either way" : ""}`,
    describeStates(puzzle),
    !isListed && WRAPPING[wrap],
    onlyLit && "only lit cells can be pressed",
    locked && "a padlock bars a press",
    `the goal is ${goalName(puzzle)}`,
  ];
  return `${clauses.filter(Boolean).join("; ")}.`;
}

export function describeGoal({ goal, states }: Puzzle): string {
  if (typeof goal !== "string") return "Make the board match the goal.";
  if (goal === "same") return "Make all the lights alike.";
  if (states > 2) return `Bring every light to ${goal === "on" ? 1 : 0}.`;
  return goal === "on" ? "Light every cell." : "Turn all the lights off.";
}

/** The settings that are not the usual ones, in a word each. */
export function summaryOf(puzzle: Puzzle): string {
  const { board, states, lightStates, bothWays, ends, wrap, goal, locked, onlyLit } = puzzle;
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
    lightStates ? "states of each light" : states > 2 && `${states} states`,
    bothWays && "both ways",
    ends !== "wrap" && `ends ${ends}`,
    wrap !== "none" && wrap !== "cube" && "wraps",
    typeof goal === "string" ? goals[goal] : "drawn goal",
    shape !== "cube" && !outlineOfPuzzle(puzzle) && hasHoles(board) && "holes",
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
  if (!proof) {
    if (puzzle.ends !== "wrap") return "A search of all that the presses can reach found no way.";
    return puzzle.onlyLit ? "No order of presses on lit cells solves it." : "";
  }
  if (puzzle.lightStates) {
    return (
      "Take each light with a diamond as a part of a turn: its value over its states, as often as " +
      "any × says. A press changes their sum by whole turns alone, and the goal needs a part of one."
    );
  }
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
