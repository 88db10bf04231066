import { expect, test } from "./app.ts";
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

  await expect(app.instruction).toHaveText(
    "Turn all the lights off. A press flips its cell and the four beside it.",
  );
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

test("a level goes to Solve, and to a link, as it stands", async ({ app }) => {
  await app.open();
  await app.choose("Play");
  await app.click(app.cells().nth(7));
  const [board, link] = [await app.board(), await app.link()];
  await app.click("Take to Solve");
  await expect(app.button("Next press")).toBeVisible();
  expect(await app.board()).toBe(board);
  await app.choose("Play");
  await app.click("New level");
  await app.open(link);
  expect(await app.board()).toBe(board);
  await expect(app.headline).toHaveText("1 press so far");
});

test("where only lit cells can be pressed, a dark one does nothing", async ({ app }) => {
  await app.open("v=1&mode=play&only_lit=1&size=3x3&board=010/111/010");
  await expect(app.instruction).toContainText("Only lit cells can be pressed");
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
