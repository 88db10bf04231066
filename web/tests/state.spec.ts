// Nothing that a player has done is lost.
import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { screen } from "./screen.ts";

test("Undo takes back presets, pastes and edits, also after a reload", async ({ app }) => {
  await app.open();
  const screens = [];
  for (const edit of [
    () => app.click(app.cells().first()),
    () => app.preset("Three colours"),
    () => app.paste("012/210"),
    async () => {
      await app.field("Rows").fill("");
      await app.field("Rows").pressSequentially("12");
    },
  ]) {
    screens.push(await screen(app));
    await edit();
    await app.idle();
  }
  await app.reload();
  for (const before of screens.reverse()) {
    await app.click("Undo");
    expect(await screen(app)).toBe(before);
  }
  await expect(app.button("Undo")).toBeDisabled();
});

test("Undo edit brings back a game that a link, Edit or New level ended", async ({ app }) => {
  await app.open();
  for (const [tab, moves, ends] of [
    ["Play", [], () => app.click("New level")],
    ["Play", [], () => app.click("Restart")],
    ["Coins", ["Play second"], () => app.click("Edit")],
    ["Heaps", ["Play second"], () => app.follow("v=1&mode=heaps&heaps=9&game=nim&size=1")],
  ] as const) {
    await app.choose(tab);
    if (tab === "Play") await app.click(app.cells().first());
    for (const move of moves) await app.click(move);
    const before = await screen(app);
    await ends();
    expect(await screen(app)).not.toBe(before);
    await app.click("Undo edit");
    expect(await screen(app)).toBe(before);
  }
});

test("Undo edit asks before it ends a game", async ({ app }) => {
  await app.open();
  for (const [tab, begin] of [
    ["Play", "New level"],
    ["Heaps", "Play second"],
  ] as const) {
    await app.choose(tab);
    const before = await screen(app);
    await app.click(begin);
    if (tab === "Play") await app.click(app.cells().first());
    const game = await screen(app);
    await app.click("Undo edit");
    await app.answer("Cancel");
    expect(await screen(app)).toBe(game);
    await app.click("Undo edit");
    await app.answer("End it");
    expect(await screen(app)).toBe(before);
  }
});

test("the page's own address, opened again, keeps the place", async ({ app }) => {
  for (const [link, act, headline] of [
    ["v=1&size=5x5&board=5x5", () => app.click("Next press"), "14 presses to go"],
    ["v=1&mode=play&size=5x5&board=5x5", () => app.click(app.cells().first()), "1 press so far"],
  ] as const) {
    await app.open(link);
    await act();
    await app.open(link);
    await expect(app.headline).toHaveText(headline);
  }
  await app.choose("Easy");
  await app.choose("Link");
  await expect(app.headline).toHaveText("1 press so far");
});

test("what a second window stored is one Undo away on the next visit", async ({ app, context }) => {
  await app.open("v=1&size=3x3&board=3x3");
  const [other, later] = [app.on(await context.newPage()), app.on(await context.newPage())];
  await other.open("v=1&size=2x2&board=10/00");
  await app.click("Next press");
  await later.open();
  await expect(later.headline).toHaveText("4 presses to go");
  await later.click("Undo");
  expect(await later.board()).toBe("10/00");
});

test("Back and Forward go through tabs, and change no tab's work", async ({ app }) => {
  await app.open();
  for (const [tab, act] of [
    ["Solve", () => app.click(app.cells().first())],
    ["Play", () => app.type("Rows", "4")],
    ["Coins", () => app.click(app.cells("Coins").first())],
    ["Heaps", () => app.type("Sizes of the heaps", "7, 2")],
  ] as const) {
    const other = tab === "Coins" ? "Heaps" : "Coins";
    await app.choose(other);
    await app.choose(tab);
    await act();
    const latest = await screen(app);
    await app.go(-1);
    await expect(app.page.getByRole("radio", { name: other })).toBeChecked();
    await app.go(1);
    expect(await screen(app)).toBe(latest);
    await app.go(-1);
    await app.choose(tab === "Solve" ? "Heaps" : "Solve");
    await app.choose(tab);
    expect(await screen(app)).toBe(latest);
  }
});

test("going back to a link's entry does not open the link again", async ({ app }) => {
  await app.open("v=1&size=3x3&board=3x3");
  await app.follow("v=1&size=2x2&board=2x2");
  await app.click("Next press");
  await app.go(-1);
  await expect(app.headline).toHaveText("3 presses to go");
  expect(await app.link()).toBe("v=1&size=2x2&board=2x2");
});

test("Back closes a dialog, and a closed one leaves no entry", async ({ app, page }) => {
  await app.open();
  await app.choose("Coins");
  await app.choose("Solve");
  for (const opener of ["Paste…", "From a screenshot…", "How to solve it by hand"]) {
    await app.click(opener);
    await app.go(-1);
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    await app.click(opener);
    await app.click("Close");
  }
  await expect(page.getByRole("radio", { name: "Solve" })).toBeChecked();
  await app.go(-1);
  await expect(page.getByRole("radio", { name: "Coins" })).toBeChecked();
});

test("with no storage, a reload shows the puzzle in the address", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("forbidden");
    };
  });
  await app.open("v=1&size=2x2&board=2x2");
  await app.click("All off");
  await app.click(app.cells().first());
  await app.reload();
  expect(await app.board()).toBe("10/00");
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
  await app.choose("Lights");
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
    ["shape", "hexagons", "squares"],
    ["ends", "stop", "wrap"],
    ["States of each light, if they differ", "2,2,2,2,2,2,2,4", ""],
  ]);
  await app.follow("v=1&buttons=1,3;2,3;3&locked=010&size=1x3&board=101");
  await app.choose("Lights");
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
  await app.click("Show the presses");
  expect(await app.presses("Buttons")).toBe("101");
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
  await app.choose("Solve");
  await app.click("Undo");
  expect(await app.link()).toBe("v=1&size=5x5&board=01001/11111/01011/10111/11010");
  await visitWith({ "xorboard.1.tab": "solve", "xorboard.1.solve": '{"setup": {"rows": 3}}' });
  await expect(app.headline).toHaveText(/presses$/);
});
