import { expect, test } from "./app.ts";
import type { App } from "./app.ts";

const values = (app: App) =>
  app.read("Coins", (label) => `${/value (\d+)/.exec(label)?.[1] ?? ""} `);

test("the values and a winning move are shown", async ({ app }) => {
  // Winning Ways: the values of Mock Turtles are the numbers with an odd number of ones.
  const odious = [1, 2, 4, 7, 8, 11, 13, 14];
  await app.open();
  await app.choose("Coins");
  await app.click(app.cells("Coins").first());
  expect(await values(app)).toBe(`${odious.join(" ")} `);
  await expect(app.headline).toHaveText("The first player wins");
  const after = await app.read("Coins", (label) =>
    Number(label.includes("live") !== label.includes("winning move")),
  );
  expect(odious.reduce((sum, value, coin) => (after[coin] === "1" ? sum ^ value : sum), 0)).toBe(0);

  await app.select("game", "connected");
  await app.type("Rows", "3");
  await app.type("Columns", "4");
  expect(await values(app)).toBe("1 2 1 4 /2 4 8 16 /1 8 16 32 ");

  await app.select("game", "");
  await app.type("Expression, such as ruler*twins", "rulre");
  await expect(app.detail).toContainText("did you mean 'ruler'");
  await app.type("Expression, such as ruler*twins", "moves(list.txt)");
  await expect(app.detail).toContainText("opens no files");
});

for (const [start, end] of [
  ["Play first", "You win"],
  ["Play second", "The engine wins"],
] as const) {
  test(`a whole game from a won position: ${start}, ${end}`, async ({ app }) => {
    await app.open("v=1&mode=coins&game=rugs&size=3x4&board=1010/0111/1101");
    await expect(app.headline).toHaveText("The first player wins");
    await app.click(start);
    while ((await app.headline.textContent()) === "Your move") {
      await app.click("Hint");
      await app.click("Turn");
    }
    await expect(app.headline).toHaveText(end);
    expect(await app.board("Coins")).toBe("0000/0000/0000");
  });
}

test("an illegal move is explained, and a legal one can be undone", async ({ app }) => {
  await app.open("v=1&mode=coins&game=turning-turtles&size=1x4&board=0110");
  await app.click("Play first");
  await app.click(app.cells("Coins").nth(3));
  await app.click("Turn");
  await expect(app.headline).toHaveText("That move is not allowed");
  await expect(app.detail).toContainText("must be live");
  await app.click(app.cells("Coins").nth(3));
  await app.click(app.cells("Coins").nth(2));
  await app.click("Turn");
  await expect(app.headline).toHaveText("The engine wins");
  await app.click("Undo");
  expect(await app.board("Coins")).toBe("0110");
  await expect(app.headline).toHaveText("Your move");
});
