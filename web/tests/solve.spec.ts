import { expect, test } from "./app.ts";
import { ones, pressed } from "./twin.ts";

const DARK = "00000/00000/00000/00000/00000";

test("the first screen is a 5×5 board and its answer, with the options folded", async ({
  app,
  page,
}) => {
  await app.open();
  await app.click("Show the presses");
  expect(await app.board()).not.toBe(DARK);
  expect(pressed(await app.board(), await app.presses())).toBe(DARK);
  await expect(page.locator("#rule")).toBeHidden();
  for (const preset of await page.locator("#presets button").all()) {
    await app.click(preset);
    await expect(app.headline).toHaveText(/^\d+ presses$/);
  }
});

test("a board set by clicking is followed to a dark one", async ({ app }) => {
  // POJ 3279: the fewest is 4.
  const board = "1001/0110/0110/1001";
  await app.open();
  await app.type("Rows", "4");
  await app.type("Columns", "4");
  await app.click("All off");
  for (const [index, cell] of Array.from(board.replaceAll("/", "")).entries()) {
    if (cell === "1") await app.cells().nth(index).click();
  }
  await expect(app.headline).toHaveText("4 presses");
  await app.idle();
  expect(await app.board()).toBe(board);
  await app.click("Show the presses");
  await app.click("Next press");
  await expect(app.headline).toHaveText("3 presses to go");
  await app.click("Back");
  expect(await app.board()).toBe(board);
  await app.click("Next press");
  await app.click(app.cells("Lights", /press/).last());
  expect(ones(await app.presses())).toBe(2);
  expect(pressed(await app.board(), await app.presses())).toBe("0000/0000/0000/0000");
  await app.click("Next press");
  await app.click("Next press");
  await expect(app.headline).toHaveText("Solved");
  expect(await app.board()).toBe("0000/0000/0000/0000");
  await app.click("Edit");
  expect(await app.board()).toBe(board);
});

test("an unsolvable board shows lights that prove it", async ({ app }) => {
  await app.open();
  await app.click("All off");
  await app.click(app.cells().first());
  await expect(app.headline).toHaveText("No solution");
  await expect(app.detail).toContainText("with a diamond. Every press changes an even number");
  const proof = await app.read("Lights", (label) => Number(label.includes("proof")));
  // The rule is symmetric, so no press changes the proof's sum just if the proof is quiet.
  expect(pressed(DARK, proof)).toBe(DARK);
  expect(proof[0]).toBe("1");
});

test("a four-state button puzzle is entered and solved", async ({ app }) => {
  await app.open();
  await app.unfold();
  await app.type("Rows", "1");
  await app.type("States", "4");
  await app.select("rule", "buttons");
  for (const [index, lights] of ["1,3", "1 2 3", "1,3,5", "3,4,5", "3,5"].entries()) {
    await app.type(`Button ${index + 1} changes`, lights);
  }
  await app.click("All off");
  for (const index of [0, 0, 0, 2, 2, 3, 4, 4]) await app.click(app.cells().nth(index));
  expect(await app.board()).toBe("30212");
  await app.click("Show the presses");
  expect(await app.presses("Buttons")).toBe("00132");
  for (let step = 0; step < 3; step++) await app.click("Next press");
  expect(await app.board()).toBe("00000");

  await app.type("Button 1 changes", "9");
  await expect(app.field("Button 1 changes")).toHaveAccessibleDescription(/from 1 to 5/);
  await app.click("Remove button 1");
  await app.click("Add a button");
  expect(await app.link()).toContain("buttons=1,2,3;1,3,5;3,4,5;3,5;1&");
});

test("steps that were followed do not come back when a board is copied through theirs", async ({
  app,
}) => {
  await app.open("v=1&size=3x3&board=110/100/000");
  await app.click("Next press");
  await expect(app.headline).toHaveText("Solved");
  await app.click("All off");
  for (const cell of [0, 1, 3, 8]) await app.click(app.cells().nth(cell));
  expect(await app.board()).toBe("110/100/001");
});

test("after Solved, the same preset or All lit gives the lit board", async ({ app }) => {
  await app.open("v=1&size=5x5&board=5x5");
  for (const again of [() => app.preset("Classic"), () => app.click("All lit")]) {
    for (let step = 0; step < 15; step++) await app.click("Next press");
    expect(await app.board()).toBe(DARK);
    await again();
    expect(await app.board()).toBe(DARK.replaceAll("0", "1"));
    await app.click("Show the presses");
  }
});

test("a tap on a ring is a press, and Edit keeps the place", async ({ app }) => {
  const lit = DARK.replaceAll("0", "1");
  await app.open("v=1&size=5x5&board=5x5");
  const first = await app.read("Lights", (label) => Number(label.endsWith("next")));
  await app.click(app.cells("Lights", /next/));
  expect(await app.board()).toBe(pressed(lit, first));
  for (let step = 0; step < 5; step++) await app.click("Next press");
  const place = await app.board();
  await app.click(app.cells("Lights", /(lit|off)$/).first());
  await expect(app.instruction).toContainText("“Edit”");
  await app.click("Edit");
  expect([await app.board(), await app.presses()]).toEqual([lit, DARK]);
  await app.click("Back to the steps");
  expect(await app.board()).toBe(place);
  await app.click("Edit");
  await app.click(app.cells().first());
  await app.click("Undo");
  await app.click("Back to the steps");
  await expect(app.headline).toHaveText("9 presses to go");
});

test("the rules stand beside every answer", async ({ app }) => {
  await app.open();
  await expect(app.rules).toHaveText(
    "A press flips its cell and the four beside it; lights have 2 states; no edge wraps; the goal is all off.",
  );
  await app.follow("v=1&mode=play&rule=knight&states=3&wrap=both&goal=same&size=5x5&board=5x5");
  await expect(app.rules).toHaveText(
    /knight.*3 states; opposite edges join; the goal is all alike/,
  );
});

test("shapes start from their usual outlines, and a cube's faces have names", async ({
  app,
  page,
}) => {
  await app.open("v=1&size=5x5&board=5x5");
  await app.unfold();
  await app.select("shape", "hexagons");
  expect(await app.board()).toBe("111__/1111_/11111/_1111/__111");
  await expect(app.cells().last()).toHaveAccessibleName("row 5, cell 3: lit");
  await app.select("shape", "triangles");
  expect(await app.board()).toBe("__1__/_111_/11111");
  await app.type("Length of a side", "2");
  expect(await app.board()).toBe("__1_/_111");
  await app.open(await app.link());
  await expect(app.field("Length of a side")).toHaveValue("2");
  await expect(app.line).toHaveText("First press row 2, cell 2, once.");
  await app.follow("v=1&wrap=cube&size=2x2&board=2x2");
  await expect(page.locator("#lights .title")).toHaveText(
    "Top Left Front Right Back Bottom".split(" "),
  );
});

test("a search is cancelled, and the page goes on", async ({ app }) => {
  // 123×123 has 2^80 solutions, and its fewest is an open problem.
  await app.open("v=1&size=123x123&board=123x123");
  await expect(app.detail).toContainText("not proved the shortest");
  const before = await app.headline.textContent();
  await app.button("Search for fewer presses").click();
  const bar = () =>
    app.page.locator("#progress").evaluate((shown: HTMLProgressElement) => shown.value);
  let last = 0;
  while (last < 0.06) {
    const now = await bar();
    expect(now).toBeGreaterThanOrEqual(last);
    expect(now).toBeLessThan(0.5);
    last = now;
  }
  await expect(app.button("Search for fewer presses")).toBeFocused();
  const ended = new Promise((resolve) => app.page.workers()[0]?.on("close", resolve));
  await app.click("Cancel");
  await ended;
  await expect(app.headline).toHaveText(before ?? "");
  await app.type("Rows", "5");
  await app.type("Columns", "5");
  // OEIS A075464.
  await expect(app.headline).toHaveText("15 presses");
});

test("a search proves the fewest", async ({ app }) => {
  // OEIS A075464: 39×39 has 2^32 solutions.
  await app.open("v=1&size=39x39&board=39x39");
  await app.click("Search for fewer presses");
  await expect(app.headline).toHaveText("561 presses");
  await expect(app.detail).toContainText("The shortest of 2^32 solutions");
  await expect(app.button("Next press")).toBeFocused();
  await app.choose("Coins");
  await app.reload();
  await app.choose("Solve");
  await expect(app.detail).toContainText("The shortest of 2^32 solutions");
});

test("a large board is drawn whole, and its cells can be reached", async ({ app, page }) => {
  await app.open("v=1&rule=knight&size=500x500&board=500x500");
  await expect(app.detail).toContainText("The only solution");
  const colours = await page.locator("#lights canvas").evaluate((canvas: HTMLCanvasElement) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, 500, 500);
    const pixels = new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0));
    const first = pixels.filter((pixel) => pixel === pixels[0]).length;
    return [first, pixels.length - first].map((count) => `${count.toLocaleString("en")} presses`);
  });
  expect(colours).toContain(await app.headline.textContent());
  await app.click("Edit");
  await app.cells().first().focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.press("Space");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^row 500, column 500: off/);
  await app.idle();
  const total = await app.headline.textContent();
  const link = await app.link();
  expect(link).toMatch(/^v=1&z=[\w-]{1,2000}$/);
  await app.open(link);
  await expect(app.headline).toHaveText(total ?? "");
});
