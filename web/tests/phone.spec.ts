import { PHONE, expect, test } from "./app.ts";

test.use(PHONE);

test("the board and Next press are both in view", async ({ app, page }) => {
  await app.open();
  for (const puzzle of [
    "size=5x5&board=5x5",
    "size=10x10&board=10x10",
    "size=100x100&board=100x100",
    "states=3&size=7x7&board=7x7",
    "goal=01?/000/110&size=3x3&board=3x3",
    "buttons=4;2,4;3;3,4;1,3;1,2&goal=0110&size=1x4&board=0000",
    "rule=hex&size=5x5&board=5x5",
    "layers=3&size=9x3&board=9x3",
    "wrap=cube&size=2x2&board=2x2",
    "steps=1,-2;2,3;-1,3&names=a;b;c&states=7&both_ways=1&ends=block&goal=333&size=1x3&board=610",
  ]) {
    await app.follow(`v=1&${puzzle}`);
    for (let step = 0; step < 2; step++) {
      await expect(app.button("Next press"), puzzle).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#lights"), puzzle).toBeInViewport({ ratio: 1 });
      await app.click("Next press");
    }
  }
});

test("a double tap acts once, but twice on Undo and on a dial", async ({ app, page }) => {
  const twice = async (target: ReturnType<typeof app.button>) => {
    const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
    await Promise.all([0, 1].map(() => page.touchscreen.tap(x + 20, y + 20)));
    await app.idle();
  };
  await app.open("v=1&size=5x5&board=5x5");
  await twice(app.button("Next press"));
  await expect(app.headline).toHaveText("14 presses to go");
  await app.follow("v=1&mode=play&size=5x5&board=5x5");
  await twice(app.cells().first());
  await expect(app.headline).toHaveText("1 press so far");
  await app.follow("v=1&states=3&size=1x1&board=0");
  await twice(app.cells().first());
  expect(await app.board()).toBe("2");
  await app.button("Undo").scrollIntoViewIfNeeded();
  await twice(app.button("Undo"));
  expect(await app.board()).toBe("0");
  await app.follow("v=1&mode=play&moves=1,2,3&size=5x5&board=5x5");
  await app.button("Undo").scrollIntoViewIfNeeded();
  await twice(app.button("Undo"));
  await expect(app.headline).toHaveText("1 press so far");
});

test("typed text counts before the next tap", async ({ app, page }) => {
  await app.open("v=1&mode=coins&game=rugs&size=2x2&board=2x2");
  await app.select("game", "");
  // On some phones a button takes no focus, so the field hears of no change.
  await app.field("Expression, such as ruler*twins").focus();
  await page.evaluate(() => {
    const field = document.activeElement as HTMLInputElement;
    field.value = "subtract(1,3,4)";
    field.dispatchEvent(new InputEvent("input"));
    document.getElementById("match-first")?.click();
  });
  await expect(app.headline).toHaveText("Your move");
  // By the definition, each value is the least that no coin 1, 3 or 4 to its left has. Place 0 is no coin.
  const values: number[] = [];
  const shown = (await app.read("Coins", (label) => label.slice(-1))).split("").map(Number);
  for (let coin = 0; coin <= 8; coin++) {
    const options = [1, 3, 4].map((step) => values[coin - step]);
    values.push([0, 1, 2, 3].find((value) => !options.includes(value)) ?? -1);
  }
  expect(shown).toEqual(values.slice(1));
});

test("a wide row of coins shows that it scrolls, and a hint scrolls to its coins", async ({
  app,
  page,
}) => {
  await app.open(`v=1&mode=coins&game=turning-turtles&size=1x40&board=${"0".repeat(39)}1`);
  await app.click("Play first");
  await page.locator("#coins .scroller").evaluate((row) => {
    row.scrollTo(0, 0);
  });
  await expect(page.locator("#coins .more-note")).toHaveText("Scroll for more →");
  await app.click("Hint");
  await expect(app.cells("Coins", /hinted/)).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#coins .more-note")).toHaveText("Scroll for more ←");
});

test("a badge never covers its cell's value", async ({ app, page }) => {
  await app.open();
  for (const puzzle of [
    "states=3&size=3x3&board=3x3",
    "states=13&size=13x13&board=13x13",
    "rule=hex&states=5&size=9x9&board=9x9",
    "rule=triangle&states=5&size=9x9&board=9x9",
  ]) {
    await app.follow(`v=1&${puzzle}`);
    const gaps = await page.locator("#lights .badge").evaluateAll((badges) =>
      badges.map((badge) => {
        const text = badge.previousElementSibling as HTMLElement;
        const [cell, own] = [text.getBoundingClientRect(), badge.getBoundingClientRect()];
        // Digits are about three quarters of their font's size high.
        const half = 0.38 * parseFloat(getComputedStyle(text).fontSize);
        const middle = (cell.top + cell.bottom) / 2;
        return Math.max(middle - half - own.bottom, own.top - middle - half);
      }),
    );
    expect(gaps.length, puzzle).toBeGreaterThan(0);
    expect(Math.min(...gaps), puzzle).toBeGreaterThanOrEqual(0);
  }
});

test("a hint moves no button", async ({ app }) => {
  await app.open();
  for (const game of [
    "mode=heaps&heaps=3,4,5&game=nim&size=3",
    "mode=heaps&heaps=12,12,7,7&game=kayles&size=4",
    "mode=heaps&heaps=23&game=kayles&size=1",
    "mode=coins&game=moebius&size=1x12&board=101101110111",
    "mode=coins&game=turning-corners&size=4x4&board=4x4",
    "mode=play&size=5x5&board=5x5",
    "mode=play&wrap=cube&size=2x2&board=2x2",
  ]) {
    await app.follow(`v=1&${game}`);
    if (!game.includes("play")) await app.click("Play first");
    await expect(app.button("Hint"), game).toBeInViewport({ ratio: 1 });
    const before = await app.button("Hint").boundingBox();
    await app.click("Hint");
    expect(await app.button("Hint").boundingBox(), game).toEqual(before);
  }
});

test("heaps that are out of view have a cue", async ({ app, page }) => {
  await app.open("v=1&mode=heaps&heaps=1,1,2,2,3,3,4,4,5,5&game=nim&size=10");
  await expect(page.locator("#heaps .more-note")).toHaveText("Scroll for more ↓");
});

test("a paste's note covers no button of the answer", async ({ app, page }) => {
  await app.open();
  await app.paste("Level one\n01000\n11100\n01010\n00111\n00010");
  await expect(app.notice).toContainText("Level one");
  const note = await page.locator("#notice").boundingBox();
  const answer = await page.locator("#answer").boundingBox();
  expect((note?.y ?? 0) + (note?.height ?? Infinity)).toBeLessThan(answer?.y ?? 0);
});
