// The engine's errors and notes, with the page's names for its parameters.
import type { Message } from "xorboard";

/** The labels of the fields that describe a pasted level. */
export const LEVEL_FIELDS: Record<string, string> = {
  size: "“Rows × columns”",
  from: "“Numbers are”",
  marks: "“Marks in order”",
  field: "“JSON key”",
};

const NAMES: Record<string, string> = {
  ...LEVEL_FIELDS,
  lit: "“Lit mark”",
  empty: "“Empty cells”",
  states: "“States”",
  buttons: "a list of buttons",
  base: "the first number",
  wrap: "wrapping",
  only_lit: "“Only lit cells can be pressed”",
  locked: "the locks",
  layers: "“Layers”",
  ...Object.fromEntries(
    ["board", "rule", "goal", "game", "move"].map((name) => [name, `the ${name}`]),
  ),
};

/** Marks what only the program has: its other parameters, and its commands, which are in backticks. */
const FOREIGN = "`";

function nameOf(parameter: string, value: string | null): string {
  const name = NAMES[parameter];
  if (name === undefined) return FOREIGN + parameter.replaceAll("_", " ");
  if (value === null || parameter in LEVEL_FIELDS || /^(lit|base)$/.test(parameter)) return name;
  if (parameter === "wrap") return value === "cube" ? "a cube" : `wrapping “${value}”`;
  if (parameter === "empty") return `“Empty cells: ${value}”`;
  return parameter === "states" ? `${value} states` : `${name} ${value}`;
}

/** The reason, without advice that cannot be followed here, after its place in any text. */
export function wordsOf({ parts, place }: Message): string {
  const [first = "", ...advice] = parts
    .map((part) => (typeof part === "string" ? part : nameOf(part.parameter, part.value)))
    .join("")
    .replace(/\b(this|a) the /g, "$1 ")
    .split("; ");
  const reason = [
    first.replace(/ \(`[a-z ]+\)/, "").replaceAll(FOREIGN, ""),
    ...advice.filter((clause) => !/`|\bprogram\b/.test(clause)),
  ].join("; ");
  if (!place) return reason;
  const column = place.column === null ? "" : `, column ${place.column}`;
  return `line ${place.line}${column}: ${reason}`;
}
