import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";

// People have stored links like these, so a release's list never changes.
const VERSION_1 = JSON.parse(
  readFileSync(new URL("../../tests/released/0.1/links.json", import.meta.url), "utf8"),
) as { link: string; board: string; answer: string }[];

test("links of version 1 open", async ({ app }) => {
  await app.open();
  for (const { link, board, answer } of VERSION_1) {
    await app.follow(link);
    await expect(app.notice, link).toBeHidden();
    expect(await app.board(link.includes("coins") ? "Coins" : "Lights"), link).toBe(board);
    await expect(app.headline, link).toHaveText(answer);
    if (!link.includes("&z=")) expect(await app.link()).toBe(link.replace(/&moves=[^&]*/, ""));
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
    ["Lights", 2],
  ] as const) {
    await app.choose(tool);
    await app.click(app.cells().nth(cell));
  }
  await app.select("goal", "drawn");
  for (const cell of [7, 8, 8, 8]) await app.click(app.cells("The goal").nth(cell));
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
  ["v=1&layers=2&size=3x1&board=3x1", "layers"],
  ["v=1&wrap=cube&size=3x4&board=3x4", "cube"],
  ["v=1&mode=play&moves=2&size=1x2&board=1_", "its moves"],
  ["v=1&mode=heaps&heaps=3,4&game=nim&size=3", "cut short"],
  ["v=1&mode=heaps&heaps=3&game=nym&size=1", "did you mean 'nim'"],
  ["v=1&rule=11/11&size=1x1&board=1", "odd sides"],
  ["v=1&rule=cross&wrap=both&size=1x1&board=1", "only a stencil wraps"],
  ["v=1&rule=king&buttons=1&size=1x1&board=1", "more than one"],
  ["v=1&flip=101&size=1x3&board=101", "not a game ID"],
  ["v=1&states=1e3&size=1x1&board=1", "from 2 to 256"],
  ["v=1&goal=01&size=1x1&board=1", "the goal is 1x2"],
  ["v=1&size=1x1&board=2", "values here go up to 1"],
  ["v=1&size=2x2&board=OX/XO", "rows of digits below 2"],
  ["v=1&states=3,4&size=1x3&board=101", "one for each light"],
  ["v=1&steps=1,-4&size=1x3&board=101", "lights from 1 to 3"],
  ["v=1&steps=1;2&names=a&size=1x3&board=101", "a name for each"],
  ["v=1&mode=play&moves=-1&size=1x1&board=1", "its moves"],
  ["v=1&mode=play&ends=block&moves=1&size=1x1&board=1", "blocked"],
  ["v=1&size=1e9x1e9&board=1e9x1e9", "sides go up to 2000"],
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
    await expect(app.notice, link).not.toContainText(/Lit mark|Marks in order|Rows ×|--/);
    expect(decodeURIComponent(page.url())).toBe(`${app.url}#${link}`);
  }
  await expect(page.locator("img")).toHaveCount(1);
});

test("Copy link refuses what would not open", async ({ app }) => {
  await app.open("v=1&rule=triangle&size=3x3&board=3x3");
  await app.unfold();
  await app.select("wrap", "both");
  await expect(app.headline).toHaveText("These settings do not fit");
  await app.click("Copy link");
  await expect(app.notice).toContainText("has no link");
  await app.select("wrap", "none");
  await app.type("Rows", "three");
  await app.click("Copy link");
  await expect(app.notice).toContainText("mistyped");
});

test("the page's own link can be pasted, in any tab", async ({ app }) => {
  await app.open("v=1&mode=heaps&heaps=1&game=nim&size=1");
  await app.paste(" https://example.org/xorboard/#v=1&rule=knight&size=3x3&board=100/001/010\n");
  await expect(app.headline).toHaveText("1 press");
  await app.paste("https://example.org/#v=1&size=3x3&board=100");
  await expect(app.page.locator("#paste-fault")).toContainText("This link does not open");
});
