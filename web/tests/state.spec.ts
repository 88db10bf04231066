// Nothing that a player has done is lost.
import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { seeded } from "./twin.ts";

/** All that is on the screen, but for what another tab decides. */
function screen(app: App): Promise<string> {
  return app.page.evaluate(() => {
    const parts = document.querySelectorAll<HTMLInputElement>(
      ".cell, .heap, main input, main select, #instruction, #answer p, #headline, .fault",
    );
    const hidden = (part: Element) => part.closest("[hidden], .other-mode, dialog, #tools");
    const told = [...parts]
      .filter((part) => !hidden(part))
      .map((part) => {
        if (part.type === "radio" || part.type === "checkbox") return part.checked;
        return part.matches("input, select") ? part.value : (part.ariaLabel ?? part.textContent);
      });
    return [document.querySelector<HTMLInputElement>("#modes :checked")?.value, ...told].join("\n");
  });
}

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

for (const [seed, device] of [
  [1, {}],
  [2, PHONE],
] as const) {
  test.describe(device === PHONE ? "by touch" : "by mouse", () => {
    test.use(device);
    test("a random walk of edits, tabs, Back and reloads loses nothing", async ({ app, page }) => {
      const random = seeded(seed + Number(process.env.XORBOARD_TEST_SEED ?? 0));
      const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T;
      const anyOf = async (selector: string) => {
        const shown = page.locator(selector).filter({ visible: true });
        const count = await shown.count();
        return count > 0 ? shown.nth(random(count)) : null;
      };
      const entry = () =>
        page.evaluate(
          () =>
            (window as unknown as { navigation: { currentEntry: { index: number } } }).navigation
              .currentEntry.index,
        );
      await app.open();
      // The model: what each entry of the history showed last, and what each tab did.
      const first = await entry();
      const entries: string[] = [];
      const tabs = new Map<string, string>();
      const past: string[] = [];
      for (let round = 0; round < 90; round++) {
        const [place, before] = [(await entry()) - first, await screen(app)];
        entries[place] = before;
        tabs.set(before.split("\n")[0] ?? "", before);
        const action = pick([
          "cell",
          "cell",
          "button",
          "button",
          "text",
          "menu",
          "tab",
          "tab",
          "back",
          "forward",
          "reload",
        ]);
        let expected: string | undefined;
        past.push(action);
        if (action === "tab") {
          const tab = pick(["Solve", "Solve", "Play", "Coins", "Heaps"]);
          await app.choose(tab);
          // Until Play has had a level, it follows Solve.
          expected = tabs.get(tab.toLowerCase());
          if (tab === "Play" && !expected?.includes("can be done")) expected = undefined;
        } else if (action === "reload") {
          await app.reload();
          expected = before;
        } else if (action === "back" || action === "forward") {
          const step = action === "back" ? -1 : 1;
          expected = entries[place + step];
          if (expected !== undefined) await app.go(step);
        } else if (action === "text") {
          await (
            await anyOf("main input:not([type])")
          )?.fill(pick(["1", "2", "3", "4", "1,2", "x", ""]));
        } else if (action === "menu") {
          await page.locator("#options").evaluate((options) => {
            options.setAttribute("open", "");
          });
          const menu = await anyOf("main select");
          const values = await menu
            ?.locator("option:enabled")
            .evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
          if (values) await menu?.selectOption(pick(values));
          await page.locator("#options").evaluate((options) => {
            options.removeAttribute("open");
          });
        } else {
          const target = await anyOf(
            action === "cell"
              ? "#stage :is(.cell:not(.outside), .heap[aria-disabled=false])"
              : "#side button:enabled:not([aria-disabled=true], [id^=paste], #picture, #search, .cell)",
          );
          if (target) await app.click(target);
        }
        await app.idle();
        const moved = (await entry()) - first - place;
        if (moved > 0 && action !== "forward") entries.length = place + 1;
        if (expected !== undefined) expect(await screen(app), past.join(" ")).toBe(expected);
      }
    });
  });
}
