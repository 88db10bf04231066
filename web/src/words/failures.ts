import { EngineError } from "../worker/protocol.ts";
import { sentence } from "./plain.ts";

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the same question might get an answer next time. */
export const isPassing = (error: unknown) => error instanceof EngineError && error.isOfTheEngine;

/** A headline, and the sentences below it. */
export function failureOf(error: unknown): [string, string] {
  const reason = sentence(reasonOf(error));
  switch (error instanceof EngineError ? error.fault : "input") {
    case "download":
      return [
        "The solver did not download",
        "Check your connection, and try again. Your work is kept.",
      ];
    case "browser":
      return [
        "The solver cannot run here",
        "It needs a recent browser, with WebAssembly switched on.",
      ];
    case "crash":
      return ["The solver broke down", `Your work is kept, and you can try again. ${reason}`];
    case "limit":
      return ["This is too much for the page", reason];
    case "input":
      return ["These settings do not fit", reason];
  }
}

/** The same in one piece, for beside a field. */
export function failureLine(error: unknown): string {
  const [headline, detail] = failureOf(error);
  return isPassing(error) ? `${headline}. ${detail}` : detail;
}
