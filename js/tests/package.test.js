import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { XorboardError, load } from "xorboard";

const xb = await load();
const CROSS = [
  [0, 1, 0],
  [1, 1, 1],
  [0, 1, 0],
];

const refusal = (kind, words) => (error) =>
  error instanceof XorboardError && error.kind === kind && error.message.includes(words);

/** By the definition of the plus rule. */
function pressed(board, [row, col], states) {
  const near = (r, c) => Math.abs(r - row) + Math.abs(c - col) <= 1;
  return board.map((cells, r) => cells.map((value, c) => (value + near(r, c)) % states));
}

test("counts are bigints", () => {
  // TopCoder's KnightsOut.
  assert.equal(xb.count("69x142", { rule: "knight" }) % 123456789n, 77502052n);
  assert.equal(xb.count("69x142", { rule: "knight", mod: 123456789n }), 77502052n);
  assert.equal(xb.solve("5x5").count, 4n);
  assert.throws(() => xb.count("1e6x1e6", { rule: "neighbors" }), refusal("limit", "digits"));
});

test("hints lead to the end of a level, in its number of presses", () => {
  for (const [seed, states] of [2, 3, 4, 2, 3, 4].entries()) {
    let [{ board }] = xb.generate("5x4", { presses: 6, seed, states });
    for (let total = 6; total > 0; total--) {
      const hint = xb.hint(board, { states });
      assert.equal(hint.total, total);
      board = pressed(board, hint.press, states);
    }
    assert.ok(board.flat().every((value) => value === 0));
    const solved = { solvable: true, press: null, total: 0, optimal: true };
    assert.deepEqual(xb.hint(board, { states }), solved);
  }
  assert.deepEqual(xb.hint("10"), { solvable: false, press: null, total: null, optimal: false });
  assert.deepEqual(xb.hint("011", { buttons: [[0], [1, 2]] }).press, [0, 1]);
  assert.deepEqual(xb.hint(CROSS, { only_lit: true }).press, [1, 1]);
});

test("hints end where the fewest presses are not proved, and apply takes them", () => {
  const rule = "cross";
  for (let { board } of xb.generate("13x13", { rule, number: 3 })) {
    for (let { total } = xb.hint(board, { rule }); total > 0; total--)
      ({ board } = xb.apply(board, null, { rule, press: xb.hint(board, { rule }).press }));
    assert.ok(board.flat().every((value) => value === 0));
  }
});

test("a value that cannot be passed on is refused, and never left out", () => {
  const strays = [() => 1, Symbol("x"), new Map(), new Set([1]), new Date(0), /x/, [1].values()];
  for (const stray of [...strays, new DataView(new ArrayBuffer(1)), Promise.resolve(), {}]) {
    assert.throws(() => xb.heaps.solve([3, 4], { game: stray }), { parameter: "game" });
    assert.throws(() => xb.count("5x5", { rule: stray }), { parameter: "rule" });
    assert.throws(() => xb.solve([[1, stray]]), XorboardError);
    assert.throws(() => xb.solve(stray), XorboardError);
  }
  for (const options of [...strays, "knight", 3, ["knight"], null, Object.create({ states: 3 })])
    assert.throws(() => xb.count("5x5", options), refusal("input", "the options"));
  assert.throws(() => xb.count("5x5", { board: "3x3" }), { parameter: "board" });
  assert.throws(() => xb.solve("1", { onNote: "log" }), { parameter: "onNote" });
  assert.equal(xb.count("5x5", { rule: undefined, states: 3n }), 27n);
});

test("a board is lists, typed arrays, booleans or text", () => {
  const rows = CROSS.map((row) => Buffer.from(row));
  for (const board of [CROSS, rows, CROSS.map((row) => row.map(Boolean)), "010/111/010"]) {
    const { presses } = xb.solve(board);
    assert.equal(presses.join("/"), "0,0,0/0,1,0/0,0,0");
    assert.ok(xb.apply(board, presses).solved);
  }
  assert.equal(xb.solve(Int32Array.from(CROSS.flat()), { size: 3 }).total, 1);
  assert.deepEqual(xb.solve([1, null, 0]).presses, [[1, 0, 0]]);
  assert.deepEqual(xb.solve("011", { buttons: "1;2,3" }).presses, [0, 1]);
});

test("what JSON would round, or turn into a hole, is refused", () => {
  for (const cell of [undefined, NaN, Infinity]) {
    assert.throws(() => xb.solve([[1, cell]]), refusal("input", "no number"));
  }
  assert.throws(() => xb.heaps.solve([2 ** 59]), refusal("input", "bigint"));
  assert.equal(xb.solve(2n ** 63n, { from: "bits", size: 8, rule: "1" }).total, 1);
  assert.throws(() => xb.solve([new Array(2)]), refusal("input", "no number"));
  assert.throws(() => xb.solve(CROSS, { states: NaN }), refusal("input", '"states" is NaN'));
});

test("an error names its option, and the engine goes on", () => {
  assert.throws(() => xb.solve("12"), { parameter: "board", place: { line: 1, column: 2 } });
  assert.throws(() => xb.solve(CROSS, { rules: "king" }), refusal("input", "rule"));
  assert.throws(() => xb.solve("1e9x1e9"), refusal("limit", "memory"));
  assert.equal(xb.ask({ command: "solve", board: "12" }).error.kind, "input");
  assert.equal(xb.solve(CROSS).total, 1);
});

test("callbacks hear of notes and progress, and an exception from one ends the work", () => {
  const notes = [];
  xb.solve("Level 1\n010\n111\n010", { onNote: (note) => notes.push(note.message) });
  assert.match(notes.join(), /Level 1/);
  const enough = new Error("enough");
  const onProgress = (fraction) => {
    assert.ok(fraction >= 0 && fraction <= 1);
    assert.equal(xb.solve(CROSS).total, 1);
    throw enough;
  };
  assert.throws(() => xb.solve("123x123", { fewest: true, time_limit: 1e6, onProgress }), enough);
  assert.equal(xb.solve(CROSS).total, 1);
});

test("the writing of a long answer reports, and can be ended", () => {
  const enough = new Error("enough");
  const onProgress = (_, phase) => {
    if (phase === "writing") throw enough;
  };
  assert.throws(() => xb.ask({ command: "matrix", board: "90x90" }, { onProgress }), enough);
});

test("coins and heaps", () => {
  // ZJOI 2009's sample, and Bouton's rule for Nim.
  assert.equal(xb.coins.solve("HHH/TTH").winner, "first");
  assert.equal(xb.coins.solve(null, { game: "twins", at: [[3], [5]] }).grundy, 3n ^ 5n);
  assert.equal(xb.coins.count([0, 1], { game: "twins" }), 1n);
  assert.equal(xb.heaps.solve([3, 2n ** 59n]).grundy, 3n ^ (2n ** 59n));
  assert.deepEqual(xb.heaps.solve([3, 4, 5]).move, { heap: 0, leaves: [1] });
  assert.equal(xb.heaps.count([3, 5, 7]), 3n);
});

test("sums and laws", () => {
  // Wythoff's 1,2 is lost, so this is the lone heap of Nim.
  const sum = xb.sum(["wythoff:1,2", "nim:1e18"]);
  assert.deepEqual([sum.grundy, sum.move], [10n ** 18n, { part: 1, position: "0" }]);
  assert.equal(xb.heaps.solve([1, 1, 1], { misere: true }).winner, "second");
  assert.equal(xb.heaps.solve([3, 5, 7], { all_moves: true }).moves.length, 3);
  const powers = Array.from({ length: 50 }, (_, n) => 3n ** BigInt(n));
  assert.deepEqual(xb.guess(powers, { at: [[200]] }).values, [3n ** 200n]);
  assert.deepEqual(xb.guess(Uint8Array.of(3, 1, 4), { at: [[9]] }), { law: null, values: [null] });
});

/** Tiles of 20 pixels on a page, with each board's digits as indices into `colors`. */
function screenshot(page, colors, ...boards) {
  const [width, height] = [120 * boards.length, 100];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const row = boards[Math.floor(x / 120)][Math.floor(y / 20) - 1];
      const onTile = (x + 1) % 20 > 1 && (y + 1) % 20 > 1;
      const color = onTile && colors[row?.[Math.floor((x % 120) / 20) - 1]];
      data.set([...(color || page), 255], 4 * (y * width + x));
    }
  }
  return { width, height, data };
}

const [BLACK, GREY, WHITE] = [0, 32, 255].map((level) => Array(3).fill(level));
const YELLOW = [255, 204, 0];

test("a draft of a picture tells the doubts that a reading throws", () => {
  const sure = { doubtful: [], lit_known: true, grid_known: true, other_grids: [] };
  const doubtsOf = (picture, code, options) => {
    assert.throws(() => xb.readPicture(picture, options), { code });
    const draft = xb.draftPicture(picture, options);
    return Object.fromEntries(Object.keys(sure).map((key) => [key, draft[key]]));
  };
  const light = screenshot(WHITE, [Array(3).fill(236), [46, 158, 91]], CROSS);
  assert.deepEqual(doubtsOf(light, "unknown_lit"), { ...sure, lit_known: false });
  assert.deepEqual(xb.readPicture(light, { lit: "dark" }).board, CROSS);

  const hover = screenshot(BLACK, [GREY, YELLOW, [150, 120, 16]], ["010", "112", "010"]);
  assert.deepEqual(doubtsOf(hover, "doubtful_cells"), { ...sure, doubtful: [[1, 2]] });

  const plain = screenshot(BLACK, [YELLOW], ["000", "000", "000"]);
  assert.deepEqual(doubtsOf(plain, "few_colors", { lit: "dark" }), { ...sure, lit_known: false });

  const two = screenshot(BLACK, [GREY, YELLOW], ["0100", "1110", "0101"], CROSS);
  const other = [3, 3, 140, 20, 60, 60];
  assert.deepEqual(doubtsOf(two, "several_grids"), {
    ...sure,
    grid_known: false,
    other_grids: [other],
  });
  assert.deepEqual(xb.readPicture(two, { crop: other.slice(2).join() }).board, CROSS);
  assert.equal(doubtsOf(light, "other_size", { size: 4 }).grid_known, false);
  assert.throws(() => xb.draftPicture(screenshot(BLACK, [], [])), { code: "no_grid" });
});

test("a picture is read", () => {
  const picture = screenshot(BLACK, [GREY, YELLOW], CROSS);
  assert.deepEqual(xb.readPicture(picture), {
    board: CROSS,
    crop: [20, 20, 60, 60],
    colors: ["#202020", "#ffcc00"],
  });
  assert.deepEqual(xb.readPicture(picture, { size: [1, 2], crop: "20,20,40,20" }).board, [[0, 1]]);
  assert.throws(() => xb.readPicture({ ...picture, width: 31 }, { size: 3 }), XorboardError);
});

test("presses are drawn on a copy of the picture", () => {
  const picture = screenshot(BLACK, [GREY, YELLOW], CROSS);
  const before = Array.from(picture.data);
  const seen = xb.readPicture(picture);
  const drawn = xb.drawPresses(picture, seen, xb.solve(seen.board).presses);
  assert.deepEqual(Array.from(picture.data), before);
  // The one press is on the middle cell, which covers the pixels from 40 to 60 each way.
  const changed = before.flatMap((level, i) => (level === drawn[i] ? [] : [Math.floor(i / 4)]));
  const inMiddle = (place) => place >= 40 && place < 60;
  assert.ok(changed.every((i) => inMiddle(i % picture.width) && inMiddle(i / picture.width)));
  const middle = 4 * (50 * picture.width + 50);
  assert.deepEqual(Array.from(drawn.subarray(middle, middle + 3)), WHITE);

  const backwards = CROSS.map((row, y) => row.map((_, x) => (x === 1 && y === 1 ? -1 : 0)));
  assert.deepEqual(xb.drawPresses(picture, seen, backwards), drawn);
  for (const presses of [null, [1, 0, 1], [[1]], [...CROSS.slice(1), [0, 0.5, 0]]])
    assert.throws(() => xb.drawPresses(picture, seen, presses), { parameter: "presses" });
  for (const [crop, words] of [
    [[20, 20, 600, 60], /outside the picture/],
    [[-5, 20, 60, 60], /from 0 up/],
    [[20, 20, 6, 6], /too small/],
  ])
    assert.throws(() => xb.drawPresses(picture, { ...seen, crop }, CROSS), words);
});

test("the engine may come from its own file", async () => {
  const wasm = readFileSync(new URL(import.meta.resolve("xorboard/engine.wasm")));
  assert.equal((await load({ wasm })).solve(CROSS).total, 1);
  await assert.rejects(load({ wasm: wasm.subarray(0, 1000) }), WebAssembly.CompileError);
});

test("the package has the library's version", () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  assert.equal(xb.ask({ command: "info" }).version, version);
});

test("the program, Python and the package agree on good and bad questions", () => {
  const file = (name) => new URL(`../../tests/front_ends/${name}`, import.meta.url);
  const linesOf = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const cases = linesOf(readFileSync(file("questions.jsonl"), "utf8"));
  const script = decodeURIComponent(file("answers.py").pathname);
  const others = linesOf(execFileSync(process.env.XORBOARD_PYTHON, [script], { encoding: "utf8" }));
  /** `whole`, with only the keys that `part` has. */
  const cut = (whole, part) =>
    part?.constructor === Object && whole
      ? Object.fromEntries(Object.keys(part).map((key) => [key, cut(whole[key], part[key])]))
      : Array.isArray(part) && Array.isArray(whole)
        ? whole.map((item, index) => cut(item, part[index]))
        : whole;
  assert.equal(others.length, cases.length);
  for (const [index, [question, known]] of cases.entries()) {
    const name = JSON.stringify(question);
    const ours = xb.ask(question);
    const { ask, program, python } = others[index];
    assert.deepEqual(ours, ask, name);
    // Each of these has only the keys that it can tell.
    for (const told of [known, program, python]) {
      assert.deepEqual(cut(ours, told), told, name);
      assert.ok(
        Object.keys(known).every((key) => key in told),
        name,
      );
    }
  }
});
