import { AxeBuilder } from "@axe-core/playwright";
import { PHONE, expect, test } from "./app.ts";
import type { App } from "./app.ts";

/** Goes through every kind of screen. */
async function tour(app: App, check: () => Promise<void>) {
  await app.open();
  await app.unfold();
  for (const link of [
    "v=1&rule=010/111/010&states=3&locked=100/000/000&size=3x3&board=12_/001/210",
    "v=1&buttons=1,3;1,2,3;1,3,5;3,4,5;3,5&states=4&size=1x5&board=30212",
    "v=1&mode=play&goal=01?/000/110&size=3x3&board=3x3",
    "v=1&mode=coins&game=ruler*twins&size=3x12&board=3x12",
    "v=1&mode=heaps&heaps=3,40&game=kayles&size=2",
    "v=1&rule=hex&size=3x3&board=3x3",
    "v=1&rule=triangle&size=2x4&board=__1_/_111",
    "v=1&wrap=cube&size=2x2&board=2x2",
    "v=1&mode=play&steps=1,-2;2&names=red;blue&states=3,4&both_ways=1&size=1x2&board=21",
    "v=1&layers=2&size=4x2&board=4x2",
    "v=1&size=50x50&board=50x50",
    "v=1&broken",
  ]) {
    await app.follow(link);
    await check();
  }
  await app.click("Dismiss");
  await app.click("Paste…");
  await check();
  await app.click("Close");
  await app.click("From a screenshot…");
  await check();
  await app.click("Close");
  await app.preset("Turning cubes");
  for (const open of [
    () => app.click("How to solve it by hand"),
    () => app.click("Teach button 1"),
    () => app.paste("01/10"),
  ]) {
    await open();
    await check();
    await app.go(-1);
  }
}

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
] as const) {
  test.describe(`${colorScheme}, ${device === PHONE ? "phone" : "desktop"}`, () => {
    test.use({ colorScheme, ...device });
    test("axe finds nothing, and the page does not scroll sideways", async ({ app, page }) => {
      await tour(app, async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`)).toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBe(page.viewportSize()?.width);
      });
    });
  });
}

test("a board is solved by the keyboard alone", async ({ app, page }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
    await app.idle();
  };
  await app.open("v=1&size=3x3&board=010/101/010");
  await app.click("Edit");
  await app.open();
  await keys("Tab", "Tab", "Tab", "ArrowDown", "ArrowRight", "Space");
  await expect(page.locator(":focus")).toHaveAccessibleName("row 2, column 2: lit");
  await keys("Tab", "Enter");
  await expect(app.button("Next press")).toBeFocused();
  await keys("Enter");
  await expect(app.headline).toHaveText("Solved");
  await keys("Shift+Tab", "Shift+Tab", "Shift+Tab", "ArrowRight");
  await expect(app.button("New level")).toBeVisible();
});
