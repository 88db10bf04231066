import { PHONE, expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { paint } from "./painting.ts";

const READ = "What was read";

async function painted(app: App, board: string, colors: string[], mimeType = "image/png") {
  const address = await app.page.evaluate(paint, [board.split("/"), colors, mimeType] as const);
  return { name: "shot", mimeType, buffer: Buffer.from(address.split(",")[1] ?? "", "base64") };
}

async function dragFrame(app: App, touching: boolean) {
  const { page } = app;
  await page.locator("#picture-area").scrollIntoViewIfNeeded();
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator("#picture-area").boundingBox()) ?? {};
  const from = { x: x + 0.9 * width, y: y + 0.7 * height };
  const to = { x: x + 0.1 * width, y: y + 0.3 * height };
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
    test("a picture is chosen, framed, corrected and solved, with nothing sent", async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      page.on("request", (request) => {
        expect(`${request.method()} ${request.url()}`).toMatch(
          /^GET [^?]*\/(worker\.js|engine\.wasm|icon\.\w+)$/,
        );
      });
      // One cell is halfway between the two colours.
      const file = await painted(
        app,
        "1001/0110/0112/1001",
        ["#203040", "#ffd040", "#a09040"],
        "image/jpeg",
      );
      await app.click("From a screenshot…");
      const choosing = page.waitForEvent("filechooser");
      await app.click("Choose a picture…");
      await (await choosing).setFiles(file);
      await expect(page.locator("#picture-area")).toBeVisible();
      await app.type("Rows", "4");
      await app.type("Columns", "4");
      await dragFrame(app, hasTouch);
      await expect.poll(() => app.board(READ)).toBe("1001/0110/0111/1001");
      await expect(app.cells(READ, /doubtful/)).toHaveAccessibleName(/^row 3, column 4/);
      await app.click(app.cells(READ, /doubtful/));
      expect(await app.board(READ)).toBe("1001/0110/0110/1001");
      await app.type("Rows", "3");
      await app.type("Rows", "4");
      await app.click("Solve this board");
      await expect(app.button("Next press")).toBeInViewport();
      // POJ 3279.
      await expect(app.headline).toHaveText("4 presses");
      expect(await app.board()).toBe("1001/0110/0110/1001");
    });
  });
}

for (const how of ["paste", "drop"]) {
  test(`a picture comes by a ${how}, and its colours are put in order`, async ({ app, page }) => {
    await app.open("v=1&states=3&size=2x3&board=2x3");
    const { buffer } = await painted(app, "012/200", ["#ffffff", "#101010", "#808080"]);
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
    await expect(page.locator("#picture-area")).toBeVisible();
    await dragFrame(app, false);
    await expect.poll(() => app.board(READ)).toBe("201/122");
    await app.click("Colour 3 is 2");
    await app.click("Colour 2 is 1");
    expect(await app.board(READ)).toBe("012/200");
  });
}

test("one colour is taken as lit, and a file that is no picture is refused", async ({
  app,
  page,
}) => {
  await app.open("v=1&size=2x2&board=00/00");
  await app.click("From a screenshot…");
  const chooser = page.locator("#picture-file");
  await chooser.setInputFiles({
    name: "shot.png",
    mimeType: "image/png",
    buffer: Buffer.from("no"),
  });
  await expect(page.locator("#picture-fault")).toContainText("cannot open that file as a picture");
  await chooser.setInputFiles(await painted(app, "00/00", ["#ffd040"]));
  await expect(page.locator("#picture-area")).toBeVisible();
  await dragFrame(app, false);
  await expect(page.locator("#picture-notes")).toContainText("same colour");
  expect(await app.board(READ)).toBe("11/11");
});
