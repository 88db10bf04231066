// The engine's errors and notes, with the page's names for its parameters.
import type { Message } from "xorboard";

/** The labels of the fields that describe a pasted level. */
export const LEVEL_FIELDS: Record<string, string> = {
  size: "“Rows × columns”",
  from: "“Numbers are”",
  marks: "“Marks in order”",
  field: "“JSON key”",
};

/** What only the dialog for pasting has fields for. */
export const PASTE_FIELDS: Record<string, string> = {
  ...LEVEL_FIELDS,
  lit: "“Lit mark”",
  empty: "“Empty cells”",
  base: "the first number",
};

const NAMES: Record<string, string> = {
  ...PASTE_FIELDS,
  both_ways: "“Buttons also work backwards”",
  ends: "“At the end of its range”",
  effects: "a list of buttons",
  crop: "the frame",
  states: "“States”",
  buttons: "a list of buttons",
  wrap: "wrapping",
  only_lit: "“Only lit cells can be pressed”",
  locked: "the locks",
  layers: "“Layers”",
  memory_limit: "the page’s own",
  time_limit: "search",
  ...Object.fromEntries(
    ["board", "rule", "goal", "game", "move"].map((name) => [name, `the ${name}`]),
  ),
};

/** For messages whose advice is of no use here, by their codes. */
const OWN_WORDS: Record<string, string> = {
  heap_game: "this is a game of heaps, so play it under “Heaps”",
  out_of_memory: "the browser has no more memory for it",
  out_of_time: "this takes longer than the page allows",
};

export const hasName = (parameter: string) => parameter in NAMES;

function nameOf(parameter: string, value: string | null): string {
  const name = NAMES[parameter];
  if (name === undefined) {
    const flag = `the xorboard program’s --${parameter.replaceAll("_", "-")}`;
    return value === null ? flag : `${flag} ${value}`;
  }
  if (value === null || parameter in LEVEL_FIELDS || ["lit", "base"].includes(parameter))
    return name;
  if (parameter === "wrap") return value === "cube" ? "a cube" : `wrapping “${value}”`;
  if (parameter === "empty") return `“Empty cells: ${value}”`;
  return parameter === "states" ? `${value} states` : `${name} ${value}`;
}

/** The message's parts, after its place in any text. */
export function wordsOf({ code = "", parts, place }: Message): string {
  const reason =
    OWN_WORDS[code] ??
    parts
      .map((part) => (typeof part === "string" ? part : nameOf(part.parameter, part.value)))
      .join("");
  if (!place) return reason;
  const column = place.column === null ? "" : `, column ${place.column}`;
  return `line ${place.line}${column}: ${reason}`;
}
