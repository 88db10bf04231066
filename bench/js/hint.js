// A hint for each of many 5×5 levels, in turns with the native program on the same questions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { load } from "xorboard";

const RUNS = 5;
const LEVELS = 20_000;

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const start = performance.now();
const xb = await load();
const loading = performance.now() - start;
const boards = xb.generate("5x5", { presses: 8, number: LEVELS }).map(({ board }) => board);
const input = boards.map((board) => JSON.stringify({ command: "solve", board })).join("\n");
const [ours, theirs] = [[], []];
for (let run = 0; run < RUNS; run++) {
  ours.push(milliseconds(() => boards.forEach((board) => assert.equal(xb.hint(board).total, 8))));
  const ask = () => execFileSync(process.env.XORBOARD, ["ask"], { input, maxBuffer: 1 << 26 });
  theirs.push(milliseconds(ask));
}
const [each, native] = [ours, theirs].map(
  (times) => (1000 * times.sort((a, b) => a - b)[RUNS >> 1]) / LEVELS,
);
const row = [
  "JavaScript: a hint for a 5×5 board",
  `${each.toFixed(1)} µs`,
  `the program's ask: ${native.toFixed(1)} µs`,
  `${(native / each).toFixed(2)}×`,
  "0.2 ms",
  `loading took ${loading.toFixed(0)} ms`,
];
console.log(`| ${row.join(" | ")} |`);
