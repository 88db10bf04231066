// Nothing that a player has done is lost.
import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { screen } from "./screen.ts";

test("Back, Forward and Undo step through tabs, presets, pastes and edits", async ({
  app,
  page,
}) => {
  await app.open();
  const screens = [await screen(app)];
  for (const step of [
    () => app.click(app.cells().first()),
    () => app.click(page.locator("#presets button").nth(2)),
    () => app.paste("012/210"),
    async () => {
      await app.field("Rows").fill("");
      await app.field("Rows").pressSequentially("12");
    },
    () => app.choose("Coins"),
  ]) {
    await step();
    await app.idle();
    screens.push(await screen(app));
  }
  for (const before of screens.slice(0, -1).reverse()) {
    await app.go(-1);
    expect(await screen(app)).toBe(before);
  }
  for (const after of screens.slice(1)) {
    await app.go(1);
    expect(await screen(app)).toBe(after);
  }
  await app.choose("Solve");
  for (const before of screens.slice(0, -2).reverse()) {
    await app.click("Undo");
    expect(await screen(app)).toBe(before);
  }
  await expect(app.button("Undo")).toBeDisabled();
});

test("going back takes away no moves, and leaving by Back loses no work", async ({ app }) => {
  await app.open();
  for (const tab of ["Play", "Solve", "Play"]) await app.choose(tab);
  await app.click(app.cells().first());
  await app.paste("010/111/010");
  await app.go(-3);
  await expect(app.headline).toHaveText("1 press so far");
  await app.go(-1);
  await app.open();
  expect(await app.board()).toBe("010/111/010");
  await app.choose("Play");
  await expect(app.headline).toHaveText("1 press so far");
});

test("a reload, another tab and a new visit keep each tab's place", async ({ app, context }) => {
  await app.open("v=1&size=4x4&board=1001/0110/0110/1001");
  const screens = new Map<string, string>();
  for (const [tab, ...buttons] of [
    ["Solve", "Next press"],
    ["Play", "Hint"],
    ["Coins", "Play second", "Hint"],
    ["Heaps", "Play second", "Hint"],
  ] as const) {
    await app.choose(tab);
    if (tab === "Play") await app.choose("Hard");
    if (tab === "Play") await app.click(app.cells().first());
    for (const button of buttons) await app.click(button);
    screens.set(tab, await screen(app));
  }
  const tour = async (shown: App) => {
    for (const [tab, kept] of screens) {
      await shown.choose(tab);
      expect(await screen(shown)).toBe(kept);
      await shown.reload();
      expect(await screen(shown)).toBe(kept);
    }
  };
  await tour(app);
  const later = app.on(await context.newPage());
  await later.open();
  await tour(later);
});

test("a choice that is changed and changed back restores what it hid", async ({ app }) => {
  const there = async (changes: [string, string, string][]) => {
    const before = await screen(app);
    for (const [control, other, own] of changes) {
      for (const value of [other, own])
        await (/^[A-Z]/.test(control) ? app.type(control, value) : app.select(control, value));
      expect(await screen(app), `${control}: ${other}`).toBe(before);
    }
  };
  await app.open(
    "v=1&rule=10001/00000/00200/00000/10002&states=3&wrap=both&goal=01?/000/112&locked=000/000/001&size=3x3&board=12_/001/210",
  );
  await app.unfold();
  await there([
    ["Rows", "1", "3"],
    ["Columns", "2", "3"],
    ["States", "2", "3"],
    ["Reach", "0", "2"],
    ["rule", "cross", "drawn"],
    ["rule", "buttons", "drawn"],
    ["goal", "off", "drawn"],
    ["shape", "cube", "squares"],
    ["shape", "layers", "squares"],
  ]);
  await app.follow("v=1&buttons=1,3;2,3;3&locked=010&size=1x3&board=101");
  await there([
    ["rule", "plus", "buttons"],
    ["Columns", "1", "3"],
  ]);
  await app.choose("Play");
  await app.click(app.cells("Buttons").first());
  await there([
    ["rule", "plus", "buttons"],
    ["Rows", "2", "1"],
  ]);
  await app.follow("v=1&mode=play&moves=2&size=3x3&board=3x3");
  await there([["Columns", "4", "3"]]);
  await app.follow("v=1&mode=coins&game=twins&size=1x5&board=01101");
  await there([
    ["Coins", "2", "5"],
    ["game", "rugs", "twins"],
  ]);
  await app.click("Play second");
  await there([
    ["Coins", "2", "5"],
    ["game", "rugs", "twins"],
  ]);
});

test("a mistyped field keeps its text and its error, and holds back the answer", async ({
  app,
}) => {
  await app.open("v=1&buttons=1,3;2,3;3&size=1x3&board=101");
  await app.unfold();
  await app.type("Button 1 changes", "1.3");
  await app.type("Button 2 changes", "2");
  await app.choose("Coins");
  await app.reload();
  await app.choose("Solve");
  await expect(app.field("Button 1 changes")).toHaveValue("1.3");
  await expect(app.field("Button 1 changes")).toHaveAccessibleDescription(/from 1 to 3/);
  await expect(app.headline).toHaveText("Mend a field first");
  expect(await app.presses("Buttons")).toBe("000");
  await app.type("Button 1 changes", "1");
  expect(await app.presses("Buttons")).toBe("101");
});

test("a paste keeps no locks, lists or goal of the board before", async ({ app }) => {
  await app.open("v=1&buttons=1,3;2,3;3&goal=011&locked=010&size=1x3&board=101");
  await app.paste("111");
  expect(await app.link()).toBe("v=1&size=1x3&board=1x3");
  await app.follow("v=1&rule=king&locked=01/00&size=2x2&board=2x2");
  await app.paste("10/01");
  expect(await app.link()).toBe("v=1&rule=king&size=2x2&board=10/01");
  await app.follow("v=1&states=3&goal=on&size=1x1&board=0");
  await app.paste("3x3:d074191345d1644c17058,f80");
  expect(await app.link()).toMatch(/^v=1&flip=[^&]*&size=/);
  await app.follow("v=1&rule=king&size=1x1&board=0");
  await app.paste("2x1x2");
  expect(await app.link()).toBe("v=1&rule=king&layers=2&size=2x2&board=2x2");
});

test("stored work of format 1 opens, and damaged work gives way", async ({ app, page }) => {
  // People's browsers hold values like these, so this file never changes.
  const stored = JSON.parse(
    readFileSync(new URL("stored-1.json", import.meta.url), "utf8"),
  ) as Record<string, string>;
  const visitWith = async (items: Record<string, string>) => {
    await page.evaluate((all) => {
      sessionStorage.clear();
      Object.assign(localStorage, all);
    }, items);
    await app.open();
  };
  await app.open();
  await visitWith(stored);
  for (const [tab, headline] of [
    ["Solve", "3 presses to go"],
    ["Play", "A hint"],
    ["Coins", "No move wins"],
    ["Heaps", "No move wins"],
  ] as const) {
    await app.choose(tab);
    await expect(app.headline).toHaveText(headline);
  }
  await visitWith({ "xorboard.1.tab": "solve", "xorboard.1.solve": '{"setup": {"rows": 3}}' });
  await expect(app.headline).toHaveText(/presses$/);
});
