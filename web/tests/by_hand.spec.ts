import { expect, test } from "./app.ts";
import { pressed } from "./twin.ts";

test("a player who follows the method by hand solves the classic board", async ({ app, page }) => {
  await app.open();
  let board = await app.board();
  await app.click("How to solve it by hand");
  await expect(page.locator("#method")).toContainText("press the cell below it");
  const table = await page
    .locator("#method tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((entry) => entry.textContent)));
  const sweep = () => {
    for (let row = 0; row < 4; row++)
      board = pressed(board, "/".repeat(row + 1) + (board.split("/")[row] ?? ""));
  };
  sweep();
  const [, presses = ""] = table.find(([left]) => left === board.slice(-5)) ?? [];
  board = pressed(board, presses.replaceAll(".", "0"));
  sweep();
  expect(board).toBe("00000/00000/00000/00000/00000");
  await expect(page.locator("#method")).toContainText("The board is solved.");
});

test("the method has the buttons' names as text, or says why there is none", async ({
  app,
  page,
}) => {
  await app.open();
  for (const [link, words] of [
    ["buttons=1,2;2&names=<img src=x>;b&size=1x2&board=10", "'<img src=x>' (button 1)"],
    ["mode=play&rule=hex&size=3x3&board=11_/111/_11", "below it and to the left"],
    ["only_lit=1&size=3x3&board=3x3", "the order of the presses matters"],
    ["size=50x50&board=50x50", "1024"],
  ] as const) {
    await app.follow(`v=1&${link}`);
    await app.click("How to solve it by hand");
    await expect(page.locator("#method")).toContainText(words);
    await app.click("Close");
  }
});
