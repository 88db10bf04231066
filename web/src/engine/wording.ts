// The engine's errors and notes, with the page's names for its parameters.
import type { Fault } from "./protocol.ts";

/** An error or a note, as the engine gives it. */
export interface Told {
  kind: string;
  place: { line: number; column: number | null } | null;
  parts: (string | { parameter: string; value: string | null })[];
}

/** The labels of the fields that describe a pasted level. */
export const LEVEL_FIELDS: Record<string, string> = {
  size: "“Rows × columns”",
  from: "“Numbers are”",
  marks: "“Marks in order”",
  field: "“JSON key”",
};

function fieldName(parameter: string, value: string | null): string {
  const label = LEVEL_FIELDS[parameter];
  if (label !== undefined) return label;
  switch (parameter) {
    case "lit":
      return "“Lit mark”";
    case "empty":
      return value === null ? "“Empty cells”" : `“Empty cells: ${value}”`;
    case "states":
      return value === null ? "“States”" : `${value} states`;
    case "buttons":
      return "a list of buttons";
    case "base":
      return "the first number";
    case "wrap":
      return "wrapping";
    case "each":
      return "the xorboard program's --each";
    default:
      return value === null ? parameter.replaceAll("_", " ") : `the ${parameter} ${value}`;
  }
}

export function reasonOf({ parts }: Told): string {
  return parts
    .map((part) => (typeof part === "string" ? part : fieldName(part.parameter, part.value)))
    .join("");
}

/** The reason, after its place in the text that was read. */
export function wordsOf(told: Told): string {
  const { place } = told;
  if (!place) return reasonOf(told);
  const column = place.column === null ? "" : `, column ${place.column}`;
  return `line ${place.line}${column}: ${reasonOf(told)}`;
}

export function faultOf({ kind }: Told): Fault {
  return kind === "input" || kind === "limit" ? kind : "engine";
}
