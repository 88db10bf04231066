import { expect, test } from "./app.ts";
import { ones, pressed } from "./twin.ts";

const DARK = "00000/00000/00000/00000/00000";

test("the first screen is a solved 5×5 board, with the options folded", async ({ app, page }) => {
  await app.open();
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
  await app.click("Next press");
  await expect(app.headline).toHaveText("3 presses to go");
  await app.click("Back");
  expect(await app.board()).toBe(board);
  await app.click("Next press");
  // Once stepping has begun, a click on a ringed cell presses it.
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
  expect(await app.presses("Buttons")).toBe("00132");
  for (let step = 0; step < 3; step++) await app.click("Next press");
  expect(await app.board()).toBe("00000");

  await app.type("Button 1 changes", "9");
  await expect(app.field("Button 1 changes")).toHaveAccessibleDescription(/from 1 to 5/);
  await app.click("Remove button 1");
  await app.click("Add a button");
  expect(await app.link()).toContain("buttons=1,2,3;1,3,5;3,4,5;3,5;1&");
});

test("a pasted board is read by the engine, which asks where it is unsure", async ({ app }) => {
  const { page } = app;
  const paste = (text: string) => app.paste(text);
  await app.open();
  await paste("-x---|xxx--|-x-x-|--xxx|---x-");
  await expect(app.headline).toHaveText("2 presses");

  await paste("OXO\nXXX\nOXO");
  await expect(page.locator("#paste-fault")).toContainText("“Lit mark”");
  await app.type("Lit mark", "X");
  await app.click("Use this board");
  expect(await app.presses()).toBe("000/010/000");

  await paste("<img src=x onerror=alert(1)>\n10\n01");
  await expect(page.getByRole("alert").filter({ hasText: "<img" })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(1);
  await page.keyboard.press("Escape");

  await paste("3x3:d074191345d1644c17058,f80");
  await expect.poll(() => app.board()).toBe("111/110/000");
  expect(await app.link()).toContain("flip=3x3:d074191345d1644c17058,f80");

  await paste("1e9x1e9");
  await expect(page.locator("#paste-fault")).toContainText("sides go up to 2000");
});

test("a pasted level takes its shape from its keys, or from the fields", async ({ app }) => {
  const { page } = app;
  const paste = async (text: string) => {
    await page.keyboard.press("Escape");
    await page.locator("#paste").click();
    await page.locator("#paste-text").fill(text);
    await app.click("Use this board");
  };
  const fault = page.locator("#paste-fault");
  await app.open();
  await paste('{"name":"first","size":3,"board":[0,1,0,1,1,1,0,1,0]}');
  await expect.poll(() => app.board()).toBe("010/111/010");

  await paste('{"n":3,"board":"28","keys":[0,1]}');
  await expect(fault).toContainText("“Numbers are”");
  await page.getByLabel("Numbers are").selectOption("Bits of the board");
  await app.click("Use this board");
  await expect.poll(() => app.board()).toBe("001/110/000");

  await paste("010 # top row\n111\n010");
  await expect(fault).toContainText("both words and data");

  await paste(".OX/OOX/XXO");
  await expect(fault).toContainText("“Marks in order”");
  await app.type("Marks in order", ".OX");
  await page.locator("#paste-states").fill("3");
  await app.click("Use this board");
  await expect.poll(() => app.board()).toBe("012/112/221");

  await paste("https://example.org/js/flip.html#3x3:d074191345d1644c17058,f80");
  await expect.poll(() => app.board()).toBe("111/110/000");
  await app.open(await app.link());
  await expect.poll(() => app.board()).toBe("111/110/000");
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
