// Reads the links that write.ts writes, and those of every release before.
import { readSteps } from "../puzzle/buttons.ts";
import { HOLE, LONGEST_SIDE, at, filled } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { buttonOf, movesOf } from "../puzzle/presses.ts";
import {
  ENDS,
  FACES,
  MOST_LAYERS,
  MOST_STATES,
  PLUS,
  UNIFORM_GOALS,
  WRAPS,
} from "../puzzle/puzzle.ts";
import { checkPuzzle, lightCount, pressSize, statesOn } from "../puzzle/puzzle.ts";
import type { Puzzle, Rule } from "../puzzle/puzzle.ts";
import { LONGEST_COIN_SIDE } from "../state/coins.ts";
import { HEAPS_ADVICE, readHeaps } from "../state/heaps.ts";
import { wholeNumber, wholeNumbers } from "../state/numbers.ts";
import { netOf } from "../state/sheet.ts";
import { PASTE_FIELDS, hasName } from "../words/messages.ts";
import { EngineError } from "../worker/protocol.ts";
import type { Ask, GameFacts, ReadQuestion } from "../worker/protocol.ts";
import { unpack } from "./packing.ts";
import { VERSION } from "./write.ts";
import type { Scene } from "./write.ts";

const RULE_FIELDS = ["rule", "buttons", "steps", "flip"];
const PUZZLE_FIELDS = [
  ...RULE_FIELDS,
  ..."mode size board names layers states both_ways ends wrap goal locked only_lit".split(" "),
];

type Fields = Map<string, string>;

/** The link in a pasted address of this page, on whatever host. */
export function linkIn(text: string): string | null {
  return /^(?:\S*#)?(v=\d+&\S*)$/.exec(text.trim())?.[1] ?? null;
}

function quote(text: string): string {
  const [start = ""] = /^.{0,40}/su.exec(text) ?? [];
  return `“${start}${start === text ? "" : "…"}”`;
}

function fieldsOf(text: string): Fields {
  const fields: Fields = new Map();
  for (const [key, value] of new URLSearchParams(text)) {
    if (fields.has(key)) throw new Error(`it gives ${quote(key)} twice`);
    fields.set(key, value);
  }
  return fields;
}

function allowOnly(fields: Fields, keys: string[]) {
  const stray = [...fields.keys()].find((key) => !keys.includes(key));
  if (stray !== undefined) throw new Error(`${quote(stray)} has no meaning in it`);
}

function required(fields: Fields, key: string): string {
  const value = fields.get(key);
  if (value === undefined) throw new Error(`it has no ${key}; it may have been cut short`);
  return value;
}

function oneOf<T extends string>(fields: Fields, key: string, choices: readonly T[]): T {
  const value = fields.get(key) ?? choices[0];
  const found = choices.find((choice) => choice === value);
  if (found) return found;
  throw new Error(`its ${key} is ${quote(value ?? "")}, not one of ${choices.join(", ")}`);
}

function numberIn(fields: Fields, key: string, least: number, most: number): number | null {
  const typed = fields.get(key);
  const number = typed === undefined ? null : wholeNumber(typed, { least, most });
  if (typed === undefined || number !== null) return number;
  throw new Error(`its ${key} is ${quote(typed)}, not a number from ${least} to ${most}`);
}

/** A link with two states need not name them, and then no message points to them. */
const valuesBelow = (states: number) => (states === 2 ? {} : { states });

const NOT_PLAIN = "there is more than rows of digits with “/” between them";

async function readGrid(ask: Ask, fields: Fields, key: string, how: Partial<ReadQuestion>) {
  const text = required(fields, key);
  try {
    const read = await ask("read", { text, longestSide: LONGEST_SIDE, ...how });
    if (read.flip) throw new Error("a game ID belongs under “flip”");
    if (read.layers !== null) throw new Error("a solid’s layers belong under “layers”");
    if (read.notes.length > 0) throw new Error(NOT_PLAIN);
    return read.board;
  } catch (error) {
    if (error instanceof DOMException || !(error instanceof Error)) throw error;
    if (error instanceof EngineError && error.isOfTheEngine) throw error;
    // Advice that only the dialog for pasting or the program can follow is of no use here.
    const advises =
      error instanceof EngineError &&
      error.parameters.some((name) => name in PASTE_FIELDS || name === "states" || !hasName(name));
    const plain = `expected rows of digits below ${how.states ?? 2}, with “/” between them`;
    error.message = `in its ${key}, ${advises ? plain : error.message}`;
    throw error;
  }
}

async function readBoard(ask: Ask, fields: Fields, how: Partial<ReadQuestion>): Promise<Grid> {
  const size = required(fields, "size");
  const board = await readGrid(ask, fields, "board", how);
  const found = `${board.rows}x${board.cols}`;
  if (found === size) return board;
  throw new Error(`its board is ${found}, not ${quote(size)}; it may have been cut short`);
}

async function readButtons(ask: Ask, fields: Fields, lights: number): Promise<Rule> {
  const text = fields.get("buttons");
  const lists =
    text === undefined
      ? required(fields, "steps")
          .split(";")
          .map((own) => readSteps(own, lights))
      : (await ask("buttons", { text, lights })).steps;
  const names = fields.get("names")?.split(";");
  if (names && names.length !== lists.length) throw new Error("it lacks a name for each button");
  const buttons = lists.map((steps, index) => {
    if (!steps) throw new Error(`its steps are not all of lights from 1 to ${lights}`);
    return { name: (names?.[index] ?? "").replace(/%(25|3B)/gi, decodeURIComponent), steps };
  });
  return { kind: "buttons", buttons };
}

async function readRule(ask: Ask, fields: Fields, board: Grid, states: number): Promise<Rule> {
  const [rule, id] = [fields.get("rule"), fields.get("flip")];
  if (RULE_FIELDS.filter((key) => fields.has(key)).length > 1) {
    throw new Error("it has more than one of rule, buttons, steps and flip");
  }
  if (fields.has("buttons") || fields.has("steps"))
    return readButtons(ask, fields, lightCount(board));
  if (fields.has("names")) throw new Error("it has names, but lists no buttons");
  if (id !== undefined) {
    const { flip } = await ask("read", { text: id, longestSide: LONGEST_SIDE });
    if (!flip) throw new Error("its flip is not a game ID of Flip");
    return { kind: "flip", id };
  }
  if (rule === undefined) return PLUS;
  if (/^[a-z]+$/i.test(rule)) {
    return { kind: "named", name: rule.toLowerCase().replace("neighbours", "neighbors") };
  }
  return { kind: "drawn", weights: await readGrid(ask, fields, "rule", valuesBelow(states)) };
}

async function readPuzzle(ask: Ask, fields: Fields): Promise<Puzzle> {
  const typed = fields.get("states") ?? "2";
  const list = wholeNumbers(typed, { least: 2, most: MOST_STATES });
  if (!list?.length)
    throw new Error(`its states is ${quote(typed)}, not a number from 2 to ${MOST_STATES}`);
  const states = list.reduce((most, own) => Math.max(most, own));
  const given = await readBoard(ask, fields, valuesBelow(states));
  const { rows, cols, cells } = given;
  // For a cube, the size of a face stands for the net that is all lit.
  const isFace =
    fields.get("wrap") === "cube" &&
    rows === cols &&
    4 * cols <= LONGEST_SIDE &&
    cells.every((value) => value === 1);
  const board = isFace ? netOf(filled({ rows: FACES.length * rows, cols }, 1)) : given;
  const ofLights = statesOn(board, list);
  if (!ofLights) throw new Error("its states are neither one number nor one for each light");
  const puzzle: Puzzle = {
    board,
    layers: numberIn(fields, "layers", 1, MOST_LAYERS),
    ...ofLights,
    bothWays: oneOf(fields, "both_ways", ["0", "1"]) === "1",
    ends: oneOf(fields, "ends", ENDS),
    rule: await readRule(ask, fields, board, states),
    wrap: oneOf(fields, "wrap", WRAPS),
    goal: /^[a-z]*$/i.test(fields.get("goal") ?? "")
      ? oneOf(fields, "goal", UNIFORM_GOALS)
      : await readGrid(ask, fields, "goal", { ...valuesBelow(states), as: "goal" }),
    locked: fields.has("locked") ? await readGrid(ask, fields, "locked", {}) : null,
    onlyLit: oneOf(fields, "only_lit", ["0", "1"]) === "1",
  };
  checkPuzzle(puzzle);
  // Pressing nothing makes the engine check that the parts fit each other.
  await ask("apply", { puzzle, moves: movesOf(pressSize(puzzle), []) });
  return puzzle;
}

async function readLevel(ask: Ask, fields: Fields): Promise<Scene> {
  allowOnly(fields, [...PUZZLE_FIELDS, "moves"]);
  const puzzle = await readPuzzle(ask, fields);
  const size = pressSize(puzzle);
  const numbers = readSteps(fields.get("moves") ?? "", size.rows * size.cols);
  const moves = numbers?.map((number) => (number < 0 ? number : number - 1));
  const isBarred = (press: number) =>
    (press < 0 && !puzzle.bothWays) ||
    at(puzzle.locked, buttonOf(press)) > 0 ||
    (puzzle.rule.kind !== "buttons" && at(puzzle.board, buttonOf(press)) === HOLE);
  if (!moves || moves.some(isBarred))
    throw new Error("its moves are not all buttons that can be pressed");
  await ask("apply", { puzzle, moves: movesOf(size, moves) });
  return { mode: "play", puzzle, moves };
}

/** Throws unless the game can be played on `position`. */
export function checkCoins({ name, dimensions }: GameFacts, position: Grid) {
  if (position.cells.includes(HOLE)) throw new Error("the coins have a hole among them");
  if (dimensions === 1 && position.rows > 1)
    throw new Error(`${name} is played on one row of coins`);
}

async function readCoins(ask: Ask, fields: Fields): Promise<Scene> {
  allowOnly(fields, ["mode", "size", "board", "game"]);
  const facts = await ask("game", { game: required(fields, "game") });
  const position = await readBoard(ask, fields, {
    longestSide: LONGEST_COIN_SIDE,
    game: facts.name,
  });
  checkCoins(facts, position);
  return { mode: "coins", facts, position };
}

async function readHeapGame(ask: Ask, fields: Fields): Promise<Scene> {
  allowOnly(fields, ["mode", "heaps", "game", "size"]);
  const [game, heaps] = [required(fields, "game"), readHeaps(required(fields, "heaps"))];
  if (!heaps) throw new Error(`its heaps are not ${HEAPS_ADVICE}`);
  if (required(fields, "size") !== String(heaps.length)) {
    throw new Error("its size is not its number of heaps; it may have been cut short");
  }
  await ask("heapMoves", { game, size: 0 });
  return { mode: "heaps", game, heaps };
}

/** Throws an Error whose message ends the sentence "This link does not open: …". */
export async function readLink(link: string, ask: Ask): Promise<Scene> {
  let fields = fieldsOf(link);
  const version = fields.get("v");
  if (version === undefined) throw new Error("it does not hold a puzzle of this page");
  if (version !== String(VERSION)) {
    throw new Error(`it has format ${quote(version)}, and this copy of the page reads ${VERSION}`);
  }
  fields.delete("v");
  if (fields.has("z")) {
    allowOnly(fields, ["z"]);
    fields = fieldsOf(await unpack(required(fields, "z")));
  }
  const mode = oneOf(fields, "mode", ["solve", "play", "coins", "heaps"]);
  if (mode !== "solve")
    return { play: readLevel, coins: readCoins, heaps: readHeapGame }[mode](ask, fields);
  allowOnly(fields, PUZZLE_FIELDS);
  return { mode, puzzle: await readPuzzle(ask, fields) };
}
