import { expect, test } from "./app.ts";
import { native } from "./program.ts";
import { pressed } from "./twin.ts";

test("a level is played with undo and hints, in the presses promised", async ({ app }) => {
  await app.open();
  await app.choose("Play");
  await app.choose("Easy");
  await expect(app.line).toHaveText("It can be done in 3 presses.");
  const level = await app.board();
  await app.click(app.cells().first());
  expect(await app.board()).toBe(pressed(level, "1"));
  await app.click("Undo");
  expect(await app.board()).toBe(level);

  await expect(app.instruction).toHaveText("Turn all the lights off.");
  await app.open(await app.link());
  expect(await app.board()).toBe(level);
  for (let press = 0; press < 3; press++) {
    await app.click("Hint");
    await app.click(app.cells("Lights", /press once/));
  }
  await expect(app.headline).toHaveText("Solved in 3 presses");
  expect(await app.board()).toBe("00000/00000/00000/00000/00000");
});

test("the hardest 5×5 level takes 15 presses", async ({ app }) => {
  await app.open();
  await app.choose("Play");
  await app.choose("Hardest");
  await expect(app.line).toHaveText("It can be done in 15 presses.");
});

test("every preset gives a level", async ({ app, page }) => {
  await app.open();
  await app.choose("Play");
  await app.choose("Hard");
  for (const preset of await page.locator("#presets button").all()) {
    await app.click(preset);
    await expect(app.headline).toHaveText("Your move");
  }
});

test("the lengths of levels rise with the difficulty, on any puzzle", async ({ app }) => {
  for (const puzzle of [
    "size=4x4&board=4x4",
    "rule=king&size=5x5&board=5x5",
    "states=3&wrap=both&size=3x3&board=3x3",
    "only_lit=1&size=3x3&board=3x3",
  ]) {
    await app.open(`v=1&mode=play&${puzzle}`);
    const lengths: number[] = [];
    for (const difficulty of ["Easy", "Medium", "Hard", "Hardest"]) {
      await app.choose(difficulty);
      lengths.push(Number(/done in (\d+) press/.exec(await app.line.innerText())?.[1]));
    }
    expect(
      lengths.every((length, index) => length > (lengths[index - 1] ?? 0)),
      `${puzzle}: ${String(lengths)}`,
    ).toBe(true);
  }
});

test("a level goes to Solve as it stands, and to a link with its moves if asked", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose("Play");
  const level = await app.board();
  await app.click(app.cells().nth(7));
  const [board, link] = [await app.board(), await app.link()];
  await app.click("Copy link with moves");
  await expect(app.notice).toContainText("copied");
  const withMoves = await page.evaluate(() => navigator.clipboard.readText());
  await app.click("Take to Solve");
  await expect(app.button("Next press")).toBeVisible();
  expect(await app.board()).toBe(board);
  await app.choose("Play");
  await app.click("New level");
  await app.open(link);
  expect(await app.board()).toBe(level);
  await app.open(withMoves.split("#")[1]);
  expect(await app.board()).toBe(board);
  await expect(app.headline).toHaveText("1 press so far");
});

test("a level that is shared after a win opens at its start", async ({ app }) => {
  await app.open("v=1&mode=play&size=3x3&board=010/111/010");
  await app.click(app.cells().nth(4));
  await expect(app.headline).toHaveText("Solved in 1 press");
  await app.open(await app.link());
  await expect(app.headline).toHaveText("Your move");
});

test("a game outlasts other sizes and other presets", async ({ app }) => {
  await app.open();
  await app.choose("Play");
  await app.click(app.cells().nth(7));
  const game = await app.board();
  for (const side of [3, 4, 6, 7, 8, 9, 5]) {
    await app.type("Rows", String(side));
    await app.type("Columns", String(side));
  }
  expect(await app.board()).toBe(game);
  await app.preset("Knight");
  await app.preset("Classic");
  expect(await app.board()).toBe(game);
  await expect(app.headline).toHaveText("1 press so far");
});

test("New level gives another, or says that there is none", async ({ app }) => {
  // Every 2×2 board has one solution, so one takes four presses, and four take one.
  await app.open("v=1&mode=play&size=2x2&board=2x2");
  await app.choose("Hardest");
  await app.click("New level");
  await expect(app.notice).toContainText("the same level again");
  await app.choose("Easy");
  for (let round = 0; round < 12; round++) {
    const before = await app.board();
    await app.click("New level");
    expect(await app.board()).not.toBe(before);
  }
});

test("among very many solutions an easy level is short, and its hints stay so", async ({ app }) => {
  await app.open("v=1&size=39x39&board=39x39");
  await app.choose("Play");
  const lengths = [];
  for (const difficulty of ["Hard", "Easy"]) {
    await app.choose(difficulty);
    lengths.push(Number(/in (\d+) presses\.$/.exec(await app.line.innerText())?.[1]));
  }
  const [hard = 0, easy = 0] = lengths;
  expect(easy).toBeLessThanOrEqual(20);
  expect(3 * easy).toBeLessThan(hard);
  for (const left of [easy, easy - 1]) {
    await app.click("Hint");
    await expect(app.line).toContainText(`finish in ${left} presses`);
    await app.click(app.cells("Lights", /press once/));
  }
});

test("a win whose best is not proved is compared with the best that was found", async ({ app }) => {
  // The fewest presses for 123×123 are an open problem.
  const solution = native("solve", "123x123", "--fewest", "--time-limit", "0.1");
  const moves = (solution.presses as number[][])
    .flat()
    .flatMap((on, cell) => (on ? [cell + 1] : []));
  await app.open(`v=1&mode=play&moves=${moves.join()}&size=123x123&board=123x123`);
  await expect(app.headline).toHaveText(/^Solved in/);
  await expect(app.line).toHaveText(/the best that the solver found, [\d,]+ presses|perhaps fewer/);
});

test("where only lit cells can be pressed, a dark one does nothing", async ({ app }) => {
  await app.open("v=1&mode=play&only_lit=1&size=3x3&board=010/111/010");
  await expect(app.rules).toContainText("only lit cells can be pressed");
  await app.click(app.cells().first());
  await expect(app.headline).toHaveText("Your move");
  await app.click(app.cells().nth(4));
  await expect(app.headline).toHaveText("Solved in 1 press");
});

test("Copy link waits for a level that is being made", async ({ app }) => {
  await app.open();
  await app.choose("Play");
  await app.type("Columns", "30");
  await app.field("Rows").fill("30");
  const link = await app.link();
  const level = await app.board();
  expect(level).toMatch(/^([01]{30}\/?){30}$/);
  await app.click("New level");
  await app.open(link);
  expect(await app.board()).toBe(level);
});

test("a puzzle with too many solutions for its hardest level still has levels", async ({ app }) => {
  await app.open("v=1&size=79x79&board=79x79");
  await app.choose("Play");
  await expect(app.headline).toHaveText("Your move");
});
