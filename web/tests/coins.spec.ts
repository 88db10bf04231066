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
  await expect(app.line).toContainText("did you mean 'ruler'");
  await app.type("Expression, such as ruler*twins", "moves(list.txt)");
  await expect(app.line).toContainText("opens no files here");
  await app.type("Expression, such as ruler*twins", "kayles");
  await expect(app.field("Expression, such as ruler*twins")).toHaveAccessibleDescription(
    /game of heaps, so play it under “Heaps”\.$/,
  );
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
      await app.click("Move");
    }
    await expect(app.headline).toHaveText(end);
    expect(await app.board("Coins")).toBe("0000/0000/0000");
  });
}

test("an illegal move is explained, and a legal one can be undone", async ({ app }) => {
  await app.open("v=1&mode=coins&game=turning-turtles&size=1x4&board=0110");
  await app.click("Play first");
  await app.click(app.cells("Coins").nth(3));
  await app.click("Move");
  await expect(app.headline).toHaveText("That move is not allowed");
  await expect(app.line).toContainText("must be live");
  await app.click(app.cells("Coins").nth(3));
  await app.click(app.cells("Coins").nth(2));
  await app.click("Move");
  await expect(app.headline).toHaveText("The engine wins");
  await app.click("Undo");
  expect(await app.board("Coins")).toBe("0110");
  await expect(app.headline).toHaveText("Your move");
});

test("H and T mean what they mean in the program", async ({ app }) => {
  // ZJOI 2009: in this game tails are live, and the sample is worth 2 XOR 4.
  await app.open("v=1&mode=coins&game=connected&size=2x3&board=HHH/TTH");
  await expect(app.detail).toContainText("XOR to 6.");
  await expect(app.instruction).toContainText("tails (T), and are live");
  await app.paste("HT\nHH");
  expect(await app.board("Coins")).toBe("01/00");
  await app.select("game", "twins");
  await expect(app.instruction).toContainText("heads (H), and are live");
  await app.paste("HTH");
  expect(await app.board("Coins")).toBe("101");
  await app.paste("HT/TH");
  await expect(app.page.locator("#paste-fault")).toContainText("on one row");
});

test("with no move left the winner is named, whatever Undo does", async ({ app }) => {
  await app.open("v=1&mode=coins&game=twins&size=1x3&board=100");
  await expect(app.headline).toHaveText("The second player wins");
  await app.click("Play second");
  await expect(app.headline).toHaveText("You win");
  await app.button("Undo").click({ force: true });
  await app.reload();
  await expect(app.headline).toHaveText("You win");
  await app.click("Edit");
  await app.click("Play first");
  await expect(app.headline).toHaveText("The engine wins");
});

test("heaps are valued and played", async ({ app }) => {
  await app.open();
  await app.choose("Heaps");
  // Bouton: 3 XOR 4 XOR 5 is 2.
  await expect(app.line).toHaveText("To win, take heap 1 from 3 to 1.");
  await app.select("heap-game", "kayles");
  await app.type("Sizes of the heaps", "11");
  // Winning Ways: a row of 11 in Kayles is worth 6, and two equal halves cancel.
  await expect(app.detail).toContainText("XOR to 6.");
  await app.click("Play first");
  await app.click(app.page.getByRole("button", { name: /^heap 1/ }));
  await app.select("heap-leaves", "5 + 5");
  await app.click("Move");
  await expect(app.line).toContainText("The engine took heap 1 from 5 to");
  await app.click("Undo");
  expect(await app.link()).toBe("v=1&mode=heaps&heaps=11&game=kayles&size=1");
  while ((await app.headline.textContent()) === "Your move") {
    await app.click("Hint");
    await app.click("Move");
  }
  await expect(app.headline).toHaveText("You win");
  await app.open("v=1&mode=heaps&heaps=1,2&game=grundy&size=2");
  await expect(app.line).toHaveText("The first player has no move.");
});

test("after a hint, tapping what it names and then Move makes that move", async ({ app, page }) => {
  await app.open("v=1&mode=heaps&heaps=3,9&game=nim&size=2");
  await app.click("Play first");
  await app.click("Hint");
  await expect(app.line).toHaveText("To win, take heap 2 from 9 to 3.");
  await app.click(page.getByRole("button", { name: /^heap 2/ }));
  await app.click("Move");
  await expect(app.line).toHaveText(/^The engine took heap \d from 3 to/);

  await app.follow("v=1&mode=coins&game=turning-turtles&size=1x6&board=010001");
  await app.click("Play first");
  await app.click("Hint");
  await expect(app.line).toHaveText("To win, turn coins 2 and 6.");
  // The number that a coin bears is the one that advice calls it by.
  for (const number of ["2", "6"])
    await app.click(page.locator("#coins .text").getByText(number, { exact: true }));
  await app.click("Move");
  await expect(app.headline).toHaveText("You win");
});

test("heads stay heads when the game changes", async ({ app }) => {
  const faces = () => app.read("Coins", (label) => (label.includes("heads") ? "H" : "T"));
  await app.open("v=1&mode=coins&game=rugs&size=2x3&board=HHH/TTH");
  for (const [game, live] of [
    ["connected", "000/110"],
    ["rugs", "111/001"],
  ] as const) {
    await app.select("game", game);
    expect([await faces(), await app.board("Coins")]).toEqual(["HHH/TTH", live]);
  }
});
