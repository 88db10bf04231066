import { expect, test } from "./app.ts";
import { pressed } from "./twin.ts";

test("a level is played with undo and hints, in the presses promised", async ({ app }) => {
  await app.open();
  await app.choose("Play");
  await app.choose("Easy");
  await expect(app.detail).toHaveText("It can be done in 3 presses.");
  const level = await app.board();
  await app.click(app.cells().first());
  expect(await app.board()).toBe(pressed(level, "1"));
  await app.click("Undo");
  expect(await app.board()).toBe(level);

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
  await expect(app.detail).toHaveText("It can be done in 15 presses.");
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
