// A board that was pasted or read from a picture, under the rules of the puzzle that it replaces.
import { HOLE, at, mapped, sameSize } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { PLUS, faceAt, lightCount, shapeOf } from "../puzzle/puzzle.ts";
import type { Puzzle, Rule } from "../puzzle/puzzle.ts";
import { puzzleOf, setupOf } from "./setup.ts";
import type { Setup } from "./setup.ts";

export interface Kept {
  readonly setup: Setup;
  /** What does not fit the new board, in words. */
  readonly dropped: readonly string[];
}

function isNet(board: Grid): boolean {
  if (3 * board.cols !== 4 * board.rows) return false;
  return board.cells.every((value, index) => value === HOLE || faceAt(board, index));
}

function ruleFits(old: Puzzle, board: Grid): boolean {
  if (old.rule.kind === "flip") return sameSize(old.board, board) && !board.cells.includes(HOLE);
  return old.rule.kind !== "buttons" || lightCount(old.board) === lightCount(board);
}

/** A picture has `squares`, whatever shape was chosen before. */
export function underRulesOf(before: Setup, brought: Puzzle, squares: boolean): Kept {
  const old = puzzleOf(before);
  const dropped: string[] = [];
  const keep = <T>(what: string, had: boolean, fits: boolean, own: T, other: T): T => {
    if (had && !fits) dropped.push(what);
    return had && fits ? own : other;
  };
  const isAlike = sameSize(old.board, brought.board);
  // A picture cannot show holes.
  const hadHoles = squares && shapeOf(old) === "squares" && old.board.cells.includes(HOLE);
  const holed = mapped(brought.board, (value, index) =>
    at(old.board, index) === HOLE ? HOLE : value,
  );
  const board = keep("the holes", hadHoles, isAlike, holed, brought.board);
  const divides = !squares && board.rows % (old.layers ?? 1) === 0;
  const layers =
    brought.layers ?? keep("the layers", old.layers !== null, divides, old.layers, null);
  const isFlat = !squares && layers === null;
  const rule = /hexagons|triangles/.test(shapeOf(old))
    ? keep<Rule>(`the ${shapeOf(old)}`, true, isFlat, old.rule, PLUS)
    : keep<Rule>(
        old.rule.kind === "buttons" ? "the listed buttons" : "the rule",
        true,
        ruleFits(old, board) && (layers === null || old.rule.kind === "named"),
        old.rule,
        PLUS,
      );
  const { lightStates } = old;
  const statesFit =
    isAlike &&
    lightStates !== null &&
    board.cells.every((value, index) =>
      value === HOLE ? at(lightStates, index) === HOLE : value < at(lightStates, index),
    );
  const isWithin = board.cells.every((value) => value < old.states);
  if (!isWithin && old.states > 2 && !lightStates) dropped.push(`${old.states} states`);
  const locksFit = old.rule.kind === "buttons" ? rule === old.rule : isAlike;
  const puzzle: Puzzle = {
    ...old,
    board,
    layers,
    rule,
    states: isWithin ? old.states : brought.states,
    lightStates: keep(
      "the states of each light",
      before.eachStates.trim() !== "",
      statesFit,
      lightStates,
      null,
    ),
    wrap: keep("the cube", true, old.wrap !== "cube" || (isFlat && isNet(board)), old.wrap, "none"),
    goal: keep("the drawn goal", true, typeof old.goal === "string" || isAlike, old.goal, "off"),
    locked: keep("the locks", old.locked !== null, locksFit, old.locked, null),
  };
  // As they were typed, since one may be mistyped.
  const buttons = rule.kind === "buttons" ? before.buttons : [];
  return { setup: { ...setupOf(puzzle), buttons }, dropped };
}
