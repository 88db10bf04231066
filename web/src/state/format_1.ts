// Work that was stored in format 1, as format 2 has it.
import type { Grid } from "../puzzle/grid.ts";
import { keyOf } from "../link/write.ts";
import type { Solved } from "../worker/protocol.ts";
import type { CoinsValue } from "./coins.ts";
import type { HeapsValue } from "./heaps.ts";
import type { PlayValue } from "./play.ts";
import { puzzleOf } from "./setup.ts";
import type { Setup } from "./setup.ts";
import type { SolveValue } from "./solve.ts";
import type { TabName } from "./state.ts";

interface OldSolve {
  setup: Setup;
  kept: { key: string; answer: Omit<Solved, "presses"> & { presses: Grid }; done: number[] } | null;
  tool?: SolveValue["tool"];
  earlier: OldSolve[];
}

function setupOf(old: Setup): Setup {
  return {
    ...old,
    outlined: old.shape !== "hexagons" && old.shape !== "triangles",
    side: 3,
    eachStates: "",
    bothWays: false,
    ends: "wrap",
    buttons: old.buttons.map((button) => ({ ...button, name: "" })),
  };
}

function solveOf({ kept, tool = "lights", ...old }: OldSolve): SolveValue {
  const setup = setupOf(old.setup);
  if (kept?.key !== keyOf(puzzleOf(setup))) return { setup, tool, walk: null, searching: false };
  const { answer, done } = kept;
  const cells = Int32Array.from(answer.presses.cells, (times) => Math.max(times, 0));
  return {
    setup,
    tool: tool === "lights" && done.length > 0 ? "steps" : tool,
    walk: { answer: { ...answer, presses: { ...answer.presses, cells } }, done },
    searching: false,
  };
}

function playOf(old: PlayValue): PlayValue {
  const levels = old.levels.map((level) => ({ ...level, solution: null }));
  return { ...old, setup: setupOf(old.setup), levels, backwards: false };
}

function coinsOf({ stage, ...old }: CoinsValue & { stage: string }): CoinsValue {
  const hinted = stage === "hinted";
  return { ...old, hinted, chosen: hinted || !old.chosen?.length ? null : old.chosen };
}

/** A heap could be picked with nothing yet to leave of it. */
function heapsOf(old: HeapsValue): HeapsValue {
  return Array.isArray(old.chosen?.leaves) ? old : { ...old, chosen: null };
}

/** Throws, or gives what is not whole, if `old` is damaged. */
export function fromFormat1(tab: TabName, old: object): object {
  const upgrade = { solve: solveOf, play: playOf, coins: coinsOf, heaps: heapsOf }[tab];
  const earlier = tab === "solve" ? (old as OldSolve).earlier.map(solveOf) : [];
  return { value: upgrade(old as never), earlier };
}
