// The page's address, after its "#". People keep links, so whatever a version has ever read must
// open for ever: change a meaning only under a new version. docs/web.md has the format.
import type { Ask, ReadQuestion } from "./engine/protocol.ts";
import { HOLE, LONGEST_SIDE, sameSize, spell } from "./grid.ts";
import type { Grid } from "./grid.ts";
import { MOST_BUTTONS, MOST_STATES, PLUS, UNIFORM_GOALS, WRAPS } from "./puzzle.ts";
import { lightCount, pressSize } from "./puzzle.ts";
import type { Puzzle, Rule } from "./puzzle.ts";

/** The longest side of a coin game on this page. */
export const LONGEST_COIN_SIDE = 40;

export interface CoinGame {
  readonly game: string;
  readonly dimensions: number;
  readonly position: Grid;
}

export type Scene = { mode: "solve" | "play"; puzzle: Puzzle } | { mode: "coins"; coins: CoinGame };

const VERSION = 1;
/** Mail and chat programs cut addresses not far above this, so longer ones are compressed. */
const LONGEST_PLAIN = 1000;
/** Three boards of the largest size and values, with room to spare. */
const LONGEST_UNPACKED = 64_000_000;

const LIGHTS_FIELDS = ["rule", "buttons", "flip", "states", "wrap", "goal", "locked"];

type Fields = Map<string, string>;

export function spellButton(lights: readonly number[]): string {
  return lights.map((light) => light + 1).join(",");
}

function lightsFields({ rule, states, wrap, goal, locked }: Puzzle): [string, string][] {
  const fields: [string, string][] = [];
  if (rule.kind === "named" && rule.name !== "plus") fields.push(["rule", rule.name]);
  if (rule.kind === "drawn") fields.push(["rule", spell(rule.weights)]);
  if (rule.kind === "buttons") fields.push(["buttons", rule.lights.map(spellButton).join(";")]);
  if (rule.kind === "flip") fields.push(["flip", rule.id]);
  if (states !== 2) fields.push(["states", String(states)]);
  if (wrap !== "none") fields.push(["wrap", wrap]);
  if (goal !== "off") fields.push(["goal", typeof goal === "string" ? goal : spell(goal)]);
  if (locked?.cells.some((value) => value > 0)) fields.push(["locked", spell(locked)]);
  return fields;
}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  let text = "";
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const reader = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    while (text.length <= LONGEST_UNPACKED) {
      const { done, value } = await reader.read();
      if (done) return text;
      text += value;
    }
    await reader.cancel();
  } catch {
    throw new Error("it is damaged or cut short");
  }
  throw new Error("it holds more than any puzzle on this page");
}

export async function writeLink(scene: Scene): Promise<string> {
  const board = scene.mode === "coins" ? scene.coins.position : scene.puzzle.board;
  // The size and the board come last, so that a link which is cut short cannot pass for whole.
  const fields: [string, string][] = [
    ...(scene.mode === "solve" ? [] : [["mode", scene.mode] as [string, string]]),
    ...(scene.mode === "coins"
      ? [["game", scene.coins.game] as [string, string]]
      : lightsFields(scene.puzzle)),
    ["size", `${board.rows}x${board.cols}`],
    ["board", spell(board)],
  ];
  const escape = (value: string) =>
    value.replace(/[^\w/,;:?.-]+/g, (others) => encodeURIComponent(others));
  const text = fields.map(([key, value]) => `${key}=${escape(value)}`).join("&");
  return `v=${VERSION}&${text.length > LONGEST_PLAIN ? `z=${await pack(text)}` : text}`;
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

/** A link with two states need not name them, and then no message points to them. */
const valuesBelow = (states: number) => (states === 2 ? {} : { states });

async function readGrid(ask: Ask, fields: Fields, key: string, how: Partial<ReadQuestion>) {
  const text = required(fields, key);
  try {
    const read = await ask("read", { text, longestSide: LONGEST_SIDE, ...how });
    if (read.flip) throw new Error("a game ID belongs under “flip”");
    if (read.notes[0] !== undefined) throw new Error(`it is not a plain board (${read.notes[0]})`);
    return read.board;
  } catch (error) {
    if (error instanceof DOMException || !(error instanceof Error)) throw error;
    error.message = `in its ${key}, ${error.message}`;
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

async function readRule(ask: Ask, fields: Fields, board: Grid, states: number): Promise<Rule> {
  const [rule, buttons, id] = ["rule", "buttons", "flip"].map((key) => fields.get(key));
  if ([rule, buttons, id].filter((value) => value !== undefined).length > 1) {
    throw new Error("it has more than one of rule, buttons and flip");
  }
  if (id !== undefined) {
    const { flip } = await ask("read", { text: id, longestSide: LONGEST_SIDE });
    if (!flip) throw new Error("its flip is not a game ID of Flip");
    return { kind: "flip", id };
  }
  if (buttons !== undefined) {
    const { lights } = await ask("buttons", { text: buttons, lights: lightCount(board) });
    if (lights.length > MOST_BUTTONS) throw new Error(`it has over ${MOST_BUTTONS} buttons`);
    return { kind: "buttons", lights };
  }
  if (rule === undefined) return PLUS;
  if (/^[a-z]+$/i.test(rule)) {
    await ask("stencil", { name: rule }); // refuses a rule that the page cannot draw
    return { kind: "named", name: rule.toLowerCase().replace("neighbours", "neighbors") };
  }
  return { kind: "drawn", weights: await readGrid(ask, fields, "rule", valuesBelow(states)) };
}

async function readPuzzle(ask: Ask, fields: Fields): Promise<Puzzle> {
  allowOnly(fields, ["mode", "size", "board", ...LIGHTS_FIELDS]);
  const typed = fields.get("states") ?? "2";
  const states = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (states < 2 || states > MOST_STATES) {
    throw new Error(`its states is ${quote(typed)}, not a number from 2 to ${MOST_STATES}`);
  }
  const board = await readBoard(ask, fields, valuesBelow(states));
  const puzzle: Puzzle = {
    board,
    states,
    rule: await readRule(ask, fields, board, states),
    wrap: oneOf(fields, "wrap", WRAPS),
    goal: /^[a-z]*$/i.test(fields.get("goal") ?? "")
      ? oneOf(fields, "goal", UNIFORM_GOALS)
      : await readGrid(ask, fields, "goal", { ...valuesBelow(states), as: "goal" }),
    locked: fields.has("locked") ? await readGrid(ask, fields, "locked", {}) : null,
  };
  // Pressing nothing makes the engine check that the parts fit each other.
  const { rows, cols } = pressSize(puzzle);
  await ask("apply", { puzzle, presses: { rows, cols, cells: new Int16Array(rows * cols) } });
  return puzzle;
}

async function readCoins(ask: Ask, fields: Fields): Promise<CoinGame> {
  allowOnly(fields, ["mode", "size", "board", "game"]);
  const { name, dimensions } = await ask("game", { game: required(fields, "game") });
  const position = await readBoard(ask, fields, { longestSide: LONGEST_COIN_SIDE });
  if (position.cells.includes(HOLE)) throw new Error("its coins have a hole among them");
  if (dimensions === 1 && !sameSize(position, { rows: 1, cols: position.cols })) {
    throw new Error(`${name} is played on one row of coins`);
  }
  return { game: name, dimensions, position };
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
  const mode = oneOf(fields, "mode", ["solve", "play", "coins"]);
  if (mode === "coins") return { mode, coins: await readCoins(ask, fields) };
  return { mode, puzzle: await readPuzzle(ask, fields) };
}
