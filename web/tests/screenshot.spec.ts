import { PHONE, expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { DARK_THEME, LIGHT_THEME, paint } from "./painting.ts";

const READ = "What was read";
/** POJ 3279: its fewest presses are 4. */
const BOARD = "1001/0110/0110/1001";

type Theme = typeof DARK_THEME;

async function painted(app: App, board: string, { colors, ground }: Theme, mimeType = "image/png") {
  const rows = board ? board.split("/") : [];
  const address = await app.page.evaluate(paint, [rows, colors, ground, mimeType] as const);
  return { name: "shot", mimeType, buffer: Buffer.from(address.split(",")[1] ?? "", "base64") };
}

async function bring(app: App, file: Awaited<ReturnType<typeof painted>>) {
  await app.click("From a screenshot…");
  const choosing = app.page.waitForEvent("filechooser");
  await app.click("Choose a picture…");
  await (await choosing).setFiles(file);
  await app.idle();
}

/** Between two places, as fractions of the picture's sides. */
async function drag(app: App, touching: boolean, ...places: [number, number][]) {
  const { page } = app;
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator("#picture-area").boundingBox()) ?? {};
  const [from = { x, y }, to = from] = places.map(([across, down]) => ({
    x: x + across * width,
    y: y + down * height,
  }));
  if (touching) {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    // A finger that leaves at speed is a fling, which the next tap would only stop.
    await page.waitForTimeout(200);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  }
  await app.idle();
}

for (const device of [{}, PHONE]) {
  test.describe(device === PHONE ? "by touch" : "by mouse", () => {
    test.use(device);
    test("the grid is found, a doubt is corrected, and nothing is sent", async ({ app, page }) => {
      await app.open();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      page.on("request", (request) => {
        expect(`${request.method()} ${request.url()}`).toMatch(
          /^GET [^?]*\/(worker\.js|engine\.xz|icon\.\w+)$/,
        );
      });
      // One cell is halfway between the two colours.
      await bring(app, await painted(app, "1001/0110/0112/1001", DARK_THEME, "image/jpeg"));
      await expect(app.cells(READ, /doubtful/)).toHaveAccessibleName(/^row 3, column 4/);
      for (const part of ["#picture-board", "#picture-notes", "#picture-use"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      do await app.click(app.cells(READ).nth(11));
      while ((await app.board(READ)) !== BOARD);
      await app.click("Solve this board");
      await expect(app.button("Next press")).toBeInViewport();
      await expect(app.headline).toHaveText("4 presses");
      expect(await app.board()).toBe(BOARD);
    });

    test("a new frame drops corrections, and a drag near a handle keeps the frame", async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open();
      await bring(app, await painted(app, BOARD, DARK_THEME));
      await app.click(app.cells(READ).first());
      await app.click("Frame and states…");
      await expect(app.button("Solve this board")).toBeHidden();
      const before = await page.locator(".frame").boundingBox();
      const near = 28 / (before?.width ?? 0);
      await drag(app, hasTouch, [0.9 - 0.8 * near, 0.7], [0.98 - 0.8 * near, 0.74]);
      const after = await page.locator(".frame").boundingBox();
      expect(after?.width).toBeGreaterThan(before?.width ?? Infinity);
      await drag(app, hasTouch, [0.5, 0.05], [0.9, 0.06]);
      expect(await page.locator(".frame").boundingBox()).toEqual(after);
      await app.click("Show what is read");
      expect(await app.board(READ)).toBe(BOARD);
    });
  });
}

test("an unsure lit colour is asked for, and remembered for that game", async ({ app, page }) => {
  await app.open();
  await bring(app, await painted(app, BOARD, LIGHT_THEME));
  await expect(page.locator("#picture-notes")).toContainText("Which colour is lit?");
  await expect(app.button("Solve this board")).toBeDisabled();
  await app.click("Colour 1 is lit");
  await app.click("Solve this board");
  expect(await app.board()).toBe("0110/1001/1001/0110");
  await app.reload();
  await bring(app, await painted(app, "110/100/001", LIGHT_THEME, "image/jpeg"));
  await app.click("Solve this board");
  expect(await app.board()).toBe("001/011/110");
  await bring(app, await painted(app, BOARD, DARK_THEME));
  expect(await app.board(READ)).toBe(BOARD);
});

test("under other rules than the classic ones, a screenshot asks which it has", async ({ app }) => {
  await app.open();
  await app.preset("Knight");
  await bring(app, await painted(app, BOARD, DARK_THEME));
  await app.click("Solve this board");
  await app.answer("Use the classic rules");
  expect(await app.link()).toBe(`v=1&size=4x4&board=${BOARD}`);
});

for (const how of ["paste", "drop"]) {
  test(`a picture comes by a ${how}, and its colours are put in order`, async ({ app, page }) => {
    await app.open("v=1&states=3&size=2x3&board=2x3");
    const theme = { ground: "#8a6f9e", colors: ["#ffffff", "#101010", "#808080"] };
    const { buffer } = await painted(app, "012/200/121", theme);
    await page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "shot.png", { type: "image/png" }));
        const settings = { clipboardData: data, dataTransfer: data, bubbles: true };
        document.body.dispatchEvent(
          type === "drop" ? new DragEvent(type, settings) : new ClipboardEvent(type, settings),
        );
      },
      [how, [...buffer]] as const,
    );
    await expect.poll(() => app.board(READ)).toBe("201/122/010");
    await app.click("Colour 3 is 2");
    await app.click("Colour 2 is 1");
    await app.click("These are right");
    await app.click("Solve this board");
    expect(await app.link()).toBe("v=1&states=3&size=3x3&board=012/200/121");
  });
}

test("one colour, no grid and no picture each get their words", async ({ app, page }) => {
  const fault = page.locator("#picture-fault");
  await app.open();
  await bring(app, await painted(app, "111/111/111", DARK_THEME));
  await app.click("Colour 1 is lit");
  expect(await app.board(READ)).toBe("111/111/111");
  const chooser = page.locator("#picture-file");
  await chooser.setInputFiles(await painted(app, "", DARK_THEME));
  await expect(fault).toContainText("No grid was found");
  await expect(page.locator("#picture-area")).toBeVisible();
  await chooser.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("no") });
  await expect(fault).toContainText("cannot open that file as a picture");
  await expect(app.button("Solve this board")).toBeHidden();
});

test("a screenshot takes on neither the states nor the holes before it unasked", async ({
  app,
}) => {
  await app.open();
  await app.preset("Three colours");
  await bring(app, await painted(app, BOARD, DARK_THEME));
  await app.click("These are right");
  await app.click("Solve this board");
  await app.answer("Use the classic rules");
  expect(await app.link()).toBe(`v=1&size=4x4&board=${BOARD}`);
  await app.follow("v=1&size=4x4&board=_111/1111/1111/1111");
  await bring(app, await painted(app, BOARD, DARK_THEME));
  await app.click("Solve this board");
  await app.answer("Keep my rules");
  expect(await app.board()).toBe(`_${BOARD.slice(1)}`);
});
