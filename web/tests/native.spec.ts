// The page's engine against the native program, on seeded random puzzles.
import type { Page } from "@playwright/test";
import type { Name, Question } from "../src/worker/protocol.ts";
import type { Grid } from "../src/puzzle/grid.ts";
import { packedLink } from "../src/link/write.ts";
import { FIRST_PUZZLE } from "../src/puzzle/presets.ts";
import { CLASSIC, WRAPS, canWrap, lightCount, pressSize } from "../src/puzzle/puzzle.ts";
import type { Puzzle, Rule } from "../src/puzzle/puzzle.ts";
import { expect, test } from "./app.ts";
import { native } from "./program.ts";
import { seeded } from "./twin.ts";

type Random = ReturnType<typeof seeded>;
type Json = Record<string, unknown>;

const NAMES = ["plus", "plus", "knight", "king", "diagonal", "neighbors", "hex", "cross"];

/** Asks a worker of the built page. A grid comes back as its cells, with 0 at a hole. */
async function engine<N extends Name>(page: Page, name: N, question: Question<N>): Promise<Json> {
  const sent = JSON.stringify({ name, question }, (key, value: unknown) =>
    key === "cells" ? Array.from(value as Int16Array) : value,
  );
  const received = await page.evaluate(
    (request) =>
      new Promise<string>((resolve) => {
        const shared = window as { worker?: Worker };
        const worker = (shared.worker ??= new Worker(
          document.scripts[0]?.src.replace("main.js", "worker.js") ?? "",
        ));
        worker.onmessage = ({ data }: MessageEvent<Json>) => {
          if ("progress" in data) return;
          const flat = (_key: string, value: Partial<Grid> | null) =>
            value?.cells ? Array.from(value.cells, (cell) => Math.max(cell, 0)) : value;
          resolve(JSON.stringify(data.answer ?? data, flat));
        };
        worker.postMessage(
          JSON.parse(request, (key, value: number[]) =>
            key === "cells" ? Int16Array.from(value) : value,
          ),
        );
      }),
    sent,
  );
  return JSON.parse(received) as Json;
}

function grid(rows: number, cols: number, cell: () => number): Grid {
  return { rows, cols, cells: Int16Array.from({ length: rows * cols }, cell) };
}

function json({ rows, cols, cells }: Grid): string {
  const cell = (value: number) => ({ "-1": "_", "-2": "?" })[value] ?? value;
  const row = (index: number) => Array.from(cells.subarray(index * cols, (index + 1) * cols), cell);
  return JSON.stringify(Array.from({ length: rows }, (_, index) => row(index)));
}

function randomPuzzle(random: Random, longest: number): Puzzle {
  const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T;
  const states = pick([2, 2, 2, 2, 3, 4, 6, 7, 12, 256]);
  const [rows, cols] = [1 + random(longest), 1 + random(longest)];
  const holes = pick([0, 0, 0, 10]);
  const board = grid(rows, cols, () => (random(100) < holes ? -1 : random(states)));
  board.cells[0] = 1;
  const lights = lightCount(board);
  const list = () => ({
    name: "",
    steps: Array.from({ length: 1 + random(4) }, () => 1 + random(lights)),
  });
  const rule = pick<Rule>([
    ...NAMES.map((name) => ({ kind: "named", name }) as const),
    { kind: "drawn", weights: grid(pick([1, 3, 5]), pick([3, 5]), () => random(states)) },
    { kind: "buttons", buttons: Array.from({ length: Math.min(lights + random(3), 99) }, list) },
  ]);
  const drawn = grid(rows, cols, () => (random(20) ? random(states) : -2));
  const puzzle: Puzzle = {
    ...CLASSIC,
    board,
    rule,
    states,
    wrap: canWrap(rule) && random(2) ? pick(WRAPS.slice(0, 4)) : "none",
    goal: pick(["off", "off", "on", "same", drawn]),
  };
  const size = pressSize(puzzle);
  return random(6) ? puzzle : { ...puzzle, locked: grid(size.rows, size.cols, () => +!random(9)) };
}

function flags({ rule, states, wrap, goal, locked }: Puzzle): string[] {
  const all = ["--states", String(states), "--goal", typeof goal === "string" ? goal : json(goal)];
  if (rule.kind === "named") all.push("--rule", rule.name);
  if (rule.kind === "drawn") all.push("--rule", json(rule.weights));
  if (rule.kind === "buttons") {
    all.push("--buttons", rule.buttons.map(({ steps }) => steps).join(";"));
  }
  if (wrap !== "none") all.push("--wrap", wrap);
  if (locked) all.push("--locked", json(locked));
  return all;
}

const cellsOf = (rows: unknown) => (rows as unknown[]).flat().map((cell) => cell ?? 0);

for (const [longest, rounds] of [
  [7, 150],
  [140, 24],
] as const) {
  test(`lights puzzles with sides up to ${longest}`, async ({ app, page }) => {
    const random = seeded(longest);
    const kinds = new Set();
    await app.open();
    for (let round = 0; round < rounds; round++) {
      const puzzle = randomPuzzle(random, longest);
      const theirs = native("solve", json(puzzle.board), ...flags(puzzle));
      const { solvable, count, total, optimal, lower_bound: lowerBound, presses, proof } = theirs;
      kinds.add(solvable);
      expect(await engine(page, "solve", { puzzle }), `round ${round}`).toMatchObject(
        solvable
          ? { solvable, count, total, optimal, lowerBound, presses: cellsOf(presses) }
          : { solvable, proof: cellsOf(proof) },
      );
    }
    expect(kinds.size).toBe(2);
  });
}

test("random puzzles come back from their links unchanged", async ({ app }) => {
  const random = seeded(1);
  await app.open();
  for (let round = 0; round < 25; round++) {
    const link = await packedLink({ mode: "solve", puzzle: randomPuzzle(random, 1 + (round % 4)) });
    await app.follow(link);
    await expect(app.notice, link).toBeHidden();
    expect(await app.link()).toBe(link);
  }
});

test("a seed gives the same level", async ({ app, page }) => {
  await app.open();
  for (const states of [2, 3, 4]) {
    const puzzle: Puzzle = { ...FIRST_PUZZLE, board: grid(3, 4, () => 1), states };
    const { levels } = native("generate", "3x4", ...flags(puzzle), "--presses=max", "--seed=7");
    expect(await engine(page, "hardest", { puzzle, seed: 7, seconds: 60 })).toMatchObject({
      board: cellsOf((levels as Json[])[0]?.board),
    });
  }
});

test("every coin game of the catalogue", async ({ app, page }) => {
  const random = seeded(2);
  await app.open();
  const { examples } = await engine(page, "games", {});
  expect(examples).toContain("connected");
  for (const game of [...(examples as string[]), "motley*motley"]) {
    const { dimensions } = await engine(page, "game", { game });
    const position = grid(dimensions === 1 ? 1 : 9, dimensions === 1 ? 20 : 11, () => random(2));
    const size = dimensions === 1 ? "20" : "9x11";
    const { grundy, move } = native("coins", "solve", json(position), "--game", game);
    const { values } = native("coins", "table", size, "--game", game);
    const ours = await engine(page, "solveCoins", { game, position });
    expect(ours, game).toMatchObject({ grundy, values: cellsOf(values) });
    if (move === null) continue;
    const turned = (move as number[][]).map((coin) => coin.reduce((row, col) => 11 * row + col));
    expect(ours.move, game).toEqual(turned);
  }
});
