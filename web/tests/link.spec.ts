import { expect, test } from "./app.ts";

// People have stored links like these. Add to this list, but never change a line of it.
// Each is a link, its board, and the answer.
const VERSION_1 = [
  // OEIS A075464.
  ["v=1&size=5x5&board=5x5", "11111/11111/11111/11111/11111", "15 presses"],
  ["v=1&size=3x4&board=1111/1111/111_", "1111/1111/111_", "5 presses"],
  // POJ 1753.
  ["v=1&goal=same&size=4x4&board=1001/1101/1001/1000", "1001/1101/1001/1000", "4 presses"],
  // Luogu P2040.
  ["v=1&goal=on&size=3x3&board=011/100/101", "011/100/101", "2 presses"],
  // Advent of Code 2025, day 10.
  ["v=1&buttons=4;2,4;3;3,4;1,3;1,2&goal=0110&size=1x4&board=0000", "0000", "2 presses"],
  ["v=1&buttons=1,3;1,2,3;1,3,5;3,4,5;3,5&states=4&size=1x5&board=30212", "30212", "6 presses"],
  ["v=1&wrap=horizontal&size=1x8&board=1x8", "11111111", "8 presses"],
  ["v=1&wrap=vertical&size=4x1&board=1/1/0/1", "1/1/0/1", "1 press"],
  ["v=1&wrap=both&size=3x3&board=111/100/100", "111/100/100", "1 press"],
  ["v=1&rule=knight&size=3x3&board=100/001/010", "100/001/010", "1 press"],
  ["v=1&rule=cross&size=3x3&board=111/100/100", "111/100/100", "1 press"],
  ["v=1&rule=010/011/000&size=2x2&board=10/11", "10/11", "1 press"],
  ["v=1&rule=1x1&states=20&size=1x2&board=12,19", "1219", "9 presses"],
  ["v=1&rule=1x1&goal=0?&size=1x2&board=1x2", "11", "1 press"],
  ["v=1&rule=1x1&locked=01&size=1x2&board=1x2", "11", "No solution"],
  ["v=1&flip=3x3:d074191345d1644c17058,f80&size=3x3&board=010/111/010", "010/111/010", "1 press"],
  ["v=1&z=eJwrzqxKtTWuMFZLyk8sSrE1MDTQNzQ01AfSAHGNB1U", "010/111/010", "1 press"],
  ["v=1&mode=play&size=3x3&board=010/111/010", "010/111/010", "Your move"],
  // ZJOI 2009.
  ["v=1&mode=coins&game=connected&size=2x3&board=000/110", "000/110", "The first player wins"],
  ["v=1&mode=coins&game=up-to(2)&size=1x3&board=1x3", "111", "The second player wins"],
] as const;

test("links of version 1 open", async ({ app }) => {
  await app.open();
  for (const [link, board, answer] of VERSION_1) {
    await app.follow(link);
    await expect(app.notice, link).toBeHidden();
    expect(await app.board(link.includes("coins") ? "Coins" : "Lights"), link).toBe(board);
    await expect(app.headline, link).toHaveText(answer);
    if (!link.includes("&z=")) expect(await app.link()).toBe(link);
  }
});

test("a link carries every setting there and back", async ({ app, page }) => {
  await app.open();
  await app.unfold();
  await app.type("Rows", "3");
  await app.type("Columns", "3");
  await app.click("All lit");
  await app.type("States", "3");
  await app.select("wrap", "vertical");
  await app.select("rule", "drawn");
  await app.click(app.cells("What a press changes").first());
  for (const [tool, cell] of [
    ["Holes", 0],
    ["Locks", 4],
    ["Goal", 7],
    ["Goal", 8],
    ["Goal", 8],
    ["Goal", 8],
    ["Lights", 2],
  ] as const) {
    await app.choose(tool);
    await app.click(app.cells().nth(cell));
  }
  const link =
    "v=1&rule=110/111/010&states=3&wrap=vertical&goal=000/000/01?&locked=000/010/000" +
    "&size=3x3&board=_12/111/111";
  await expect(page).toHaveURL(`${app.url}#${link}`);
  const shown = () => app.read("Lights", (label) => label);
  const before = await shown();
  await app.open(link);
  expect(await shown()).toBe(before);
  expect(await app.link()).toBe(link);
});

const BROKEN = [
  ["top", "does not hold a puzzle"],
  ["v=2&size=1x1&board=1", "format “2”"],
  ["v=1&states=3", "cut short"],
  ["v=1&size=3x3&board=010/111", "cut short"],
  ["v=1&size=3x3&board=010/111/0", "in its board"],
  ["v=1&z=eJwrzqxK", "damaged or cut short"],
  ["v=1&size=1x1&board=1&board=0", "“board” twice"],
  ["v=1&rule=knigth&size=1x1&board=1", "did you mean 'knight'"],
  ["v=1&rule=11/11&size=1x1&board=1", "odd sides"],
  ["v=1&rule=cross&wrap=both&size=1x1&board=1", "only a stencil wraps"],
  ["v=1&rule=king&buttons=1&size=1x1&board=1", "more than one"],
  ["v=1&flip=101&size=1x3&board=101", "not a game ID"],
  ["v=1&states=1e3&size=1x1&board=1", "from 2 to 256"],
  ["v=1&goal=01&size=1x1&board=1", "the goal is 1x2"],
  ["v=1&size=1x1&board=2", "values here go up to 1"],
  ["v=1&size=1e9x1e9&board=1e9x1e9", "sides up to 2000"],
  ["v=1&mode=coins&game=twins&size=2x2&board=2x2", "one row"],
  ["v=1&mode=coins&game=twins*twins*twins&size=2x2&board=2x2", "a row or a grid"],
  ["v=1&mode=coins&game=twins&states=3&size=1x2&board=1x2", "“states” has no meaning"],
  ["v=1&wrap=<img src=x onerror=alert(1)>&size=1x1&board=1", "“<img src=x onerror=alert(1)>”"],
] as const;

test("a broken link gets a clear message beside a working page", async ({ app, page }) => {
  await app.open("v=1&size=3x3&board=01");
  await expect(app.notice).toContainText("This link does not open");
  await expect(app.headline).toHaveText(/presses/);
  for (const [link, message] of BROKEN) {
    await app.follow(link);
    await expect(app.notice, link).toContainText(message);
    expect(decodeURIComponent(page.url())).toBe(`${app.url}#${link}`);
  }
  await expect(page.locator("img")).toHaveCount(1);
});
