import { expect, test } from "./app.ts";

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
  await app.answer("Use the level’s own rules");
  await expect.poll(() => app.board()).toBe("111/110/000");
  await app.open(await app.link());
  await expect.poll(() => app.board()).toBe("111/110/000");
});

test("under other rules than the classic ones, a paste asks which it has", async ({ app }) => {
  const level = "size=3x3&board=010/111/010";
  await app.open();
  for (const [preset, rules] of [
    ["Knight", "rule=knight"],
    ["Ring of lamps", "wrap=horizontal"],
    ["Three colours", "states=3"],
  ] as const) {
    for (const [option, link] of [
      ["Keep my rules", `v=1&${rules}&${level}`],
      ["Use the classic rules", `v=1&${level}`],
    ] as const) {
      await app.preset(preset);
      const before = await app.link();
      await app.paste("010/111/010");
      await app.answer("Cancel");
      expect(await app.link()).toBe(before);
      await app.paste("010/111/010");
      await app.answer(option);
      expect(await app.link()).toBe(link);
    }
  }
  await app.follow("v=1&rule=king&size=1x1&board=0");
  await app.paste("2x1x2");
  await app.answer("Keep my rules");
  expect(await app.link()).toBe("v=1&rule=king&layers=2&size=2x2&board=2x2");
});

test("listed buttons, locks and a drawn goal stay, or the player is told", async ({
  app,
  page,
}) => {
  const rules = "buttons=1,3;2,3;3&goal=011&locked=010";
  await app.open(`v=1&${rules}&size=1x3&board=101`);
  await app.paste("110");
  await app.answer("Keep my rules");
  expect(await app.link()).toBe(`v=1&${rules}&size=1x3&board=110`);
  await app.paste("10/01");
  await expect(page.locator("#question-options")).toContainText(
    "does not fit the listed buttons, the drawn goal and the locks",
  );
  await app.answer("Keep what fits");
  expect(await app.link()).toBe("v=1&size=2x2&board=10/01");
});

test("a pasted level brings its own rules", async ({ app }) => {
  await app.open();
  for (const [level, link] of [
    [
      { board: "12/01", states: 3, rule: "king", wrap: "both", goal: "on", only_lit: true },
      "rule=king&states=3&wrap=both&goal=on&only_lit=1&size=2x2&board=12/01",
    ],
    [
      { board: [[2, 0]], states: [3, 4], effects: { a: [1, -2], b: [0, 1] }, ends: "stop" },
      "steps=1,-2x2;2&names=a;b&states=3,4&ends=stop&size=1x2&board=20",
    ],
    [
      { board: "3x3:d074191345d1644c17058,f80", goal: "on" },
      "flip=3x3:d074191345d1644c17058,f80&goal=on&size=3x3&board=111/110/000",
    ],
  ] as const) {
    await app.preset("Classic");
    await app.paste(JSON.stringify(level));
    expect(await app.link()).toBe(`v=1&${link}`);
  }
});

test("a flat list is not taken for one row without a question", async ({ app }) => {
  const cells = "0100011100010100011100010";
  await app.open();
  await app.paste(`[${Array.from(cells).join(", ")}]`);
  await app.answer("5 rows of 5");
  expect(await app.board()).toBe("01000/11100/01010/00111/00010");
  await app.paste(Array.from(cells).join("\n"));
  await app.answer("5 rows of 5");
  expect(await app.board()).toBe("01000/11100/01010/00111/00010");
  await app.paste(cells);
  await app.answer("In one row");
  expect(await app.board()).toBe(cells);
});

test("neither answer to the question has states that nobody gave", async ({ app }) => {
  for (const [text, option, states] of [
    ["012/210", "Keep my rules", 7],
    ["012/210", "Use the classic rule, with 3 states", 3],
    ['{"board":"012/210","states":5}', "Keep my rules", 7],
  ] as const) {
    await app.open("v=1&states=7&size=1x1&board=6");
    await app.paste(text);
    await app.answer(option);
    expect(await app.link()).toBe(`v=1&states=${states}&size=2x3&board=012/210`);
  }
});
