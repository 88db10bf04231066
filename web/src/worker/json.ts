// The page's puzzles and presses as the engine's JSON, and back.
import { effectsOf, goesBack, stepsOf } from "../puzzle/buttons.ts";
import type { Button } from "../puzzle/buttons.ts";
import { ANY, HOLE, spell } from "../puzzle/grid.ts";
import type { Grid, Size } from "../puzzle/grid.ts";
import { buttonOf, modulo, pressOf } from "../puzzle/presses.ts";
import type { Moves, Press } from "../puzzle/presses.ts";
import { hasDials, lightCount, lightsOf, statesOn } from "../puzzle/puzzle.ts";
import type { Puzzle, Rule } from "../puzzle/puzzle.ts";
import { listedName } from "../words/lights.ts";
import { EngineError } from "./protocol.ts";
import type { Json } from "./protocol.ts";

/** Where the engine has found one in a text, this is the part that a link needs. */
const FLIP_ID = /\d+x\d+[a-z]*:[\da-f]+,[\da-f]+/gi;

type Row = (number | null | "?")[];

/** From a list of rows, or from one row. */
function cellsOf<Cells extends Int16Array | Int32Array>(
  json: unknown,
  Kind: new (length: number) => Cells,
  hole: number,
): Size & { cells: Cells } {
  const rows = (Array.isArray((json as unknown[])[0]) ? json : [json]) as Row[];
  const cols = rows[0]?.length ?? 0;
  const cells = new Kind(rows.length * cols);
  let index = 0;
  for (const row of rows) {
    for (const cell of row) cells[index++] = cell === "?" ? ANY : (cell ?? hole);
  }
  return { rows: rows.length, cols, cells };
}

export const gridOf = (json: unknown): Grid => cellsOf(json, Int16Array, HOLE);

export function rowsOf({ rows, cols, cells }: Size & { cells: Int16Array | Int32Array }) {
  return Array.from({ length: rows }, (_, row) => [
    ...cells.subarray(row * cols, (row + 1) * cols),
  ]);
}

/** From [row, column] pairs, or from [column] on a row. */
export function indicesOf(places: unknown, cols: number): number[] {
  return (places as number[][]).map((place) => place.reduce((row, col) => row * cols + col));
}

export const placeOf = (index: number, cols: number) => [Math.floor(index / cols), index % cols];

export function pressIn(json: unknown, cols: number): Press {
  const [row = 0, col = 0, way = 1] = json as number[];
  return pressOf(row * cols + col, way);
}

/** Of a solution, or of a level. */
export function movesIn(answer: Json): Moves {
  const presses = cellsOf(answer.presses, Int32Array, 0);
  const sequence = answer.sequence as unknown[] | undefined;
  return { presses, sequence: sequence?.map((press) => pressIn(press, presses.cols)) ?? null };
}

/** As `apply` takes them. */
export function jsonOfMoves(puzzle: Puzzle, { presses, sequence }: Moves): unknown {
  if (puzzle.ends !== "wrap") {
    return (sequence ?? []).map((press) => [
      ...placeOf(buttonOf(press), presses.cols),
      ...(press < 0 ? [-1] : []),
    ]);
  }
  if (hasDials(puzzle)) return rowsOf(presses);
  const cells = new Int16Array(presses.cells.map((times) => modulo(times, puzzle.states)));
  return spell({ ...presses, cells });
}

function buttonParameters(buttons: readonly Button[], board: Grid): Json {
  if (!buttons.some((button) => button.name || goesBack(button)))
    return { buttons: buttons.map(({ steps }) => steps.map((light) => light - 1)) };
  const lights = lightCount(board);
  // The engine's reader would take curly quotes for JSON's own, and refuses control characters.
  const plain = (name: string) => name.replace(/[“”]/g, "'").replace(/\p{C}/gu, " ");
  const rows = buttons.map((button, index) => [
    plain(listedName(button, index)),
    effectsOf(button, lights),
  ]);
  return { effects: Object.fromEntries(rows) };
}

/** Boards go as text, which the engine reads several times as fast as a list of numbers. */
export function parametersOf(puzzle: Puzzle): Json {
  const { board, layers, rule, states, lightStates, bothWays, ends, wrap, goal, locked } = puzzle;
  return {
    board: spell(board),
    ...(rule.kind === "named" && { rule: rule.name }),
    ...(rule.kind === "drawn" && { rule: spell(rule.weights) }),
    ...(rule.kind === "flip" && { rule: rule.id }),
    ...(rule.kind === "buttons" && buttonParameters(rule.buttons, board)),
    layers,
    states: lightStates ? lightsOf(lightStates) : states,
    both_ways: bothWays,
    ends,
    wrap,
    goal: typeof goal === "string" ? goal : spell(goal),
    locked: locked && spell(locked),
  };
}

function refuse(what: string): never {
  throw new EngineError("input", `this level ${what}, which the page has no controls for`);
}

function ruleIn(keys: Json, names: readonly string[] = []): Rule {
  if (keys.graph) refuse("is on a graph");
  const lists =
    (keys.effects as number[][] | undefined)?.map(stepsOf) ??
    (keys.buttons as number[][] | undefined)?.map((lights) => lights.map((light) => light + 1));
  if (lists) {
    const buttons = lists.map((steps, index) => ({ name: names[index] ?? "", steps }));
    return { kind: "buttons", buttons };
  }
  if (typeof keys.rule === "string") return { kind: "named", name: keys.rule };
  if ((keys.rule as number[][]).flat().some((weight) => weight < 0))
    refuse("has a pattern with steps back");
  return { kind: "drawn", weights: gridOf(keys.rule) };
}

/** From the answer of "read level" to `text`. */
export function puzzleIn(answer: Json, text: string): Puzzle {
  const keys = answer.puzzle as Json;
  const board = gridOf(answer.board);
  const ids = answer.flip ? text.match(FLIP_ID) : null;
  const rule: Rule =
    ids?.length === 1 ? { kind: "flip", id: ids[0] } : ruleIn(keys, answer.names as string[]);
  const locked = keys.locked ? gridOf(keys.locked) : null;
  return {
    board,
    layers: (keys.layers as number | undefined) ?? null,
    rule,
    ...(statesOn(board, [keys.states as number | number[]].flat()) ?? refuse("has other states")),
    bothWays: keys.both_ways === true,
    ends: (keys.ends as Puzzle["ends"] | undefined) ?? "wrap",
    wrap: keys.wrap as Puzzle["wrap"],
    goal: typeof keys.goal === "string" ? (keys.goal as Puzzle["goal"]) : gridOf(keys.goal),
    locked: locked && rule.kind === "flip" ? { ...board, cells: locked.cells } : locked,
    onlyLit: answer.only_lit === true,
  };
}
