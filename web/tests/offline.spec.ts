import { expect, test } from "./app.ts";
import type { App } from "./app.ts";

const stored = (app: App) => app.page.waitForFunction(() => navigator.serviceWorker.controller);

test("the first visit takes under 750 kB, and then the page needs no network", async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await stored(app);
  await app.paste("010/111/010");
  expect(site.compressedBytes()).toBeLessThan(750_000);
  site.close();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await app.open("v=1&size=5x5&board=5x5");
  await expect(app.headline).toHaveText("15 presses");
});

test("it can be installed", async ({ app, page }) => {
  await app.open();
  await stored(app);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's window is a private one, which installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of (JSON.parse(data ?? "") as { icons: { src: string }[] }).icons) {
    expect((await page.request.get(app.url + src)).ok()).toBe(true);
  }
});

test("a new release replaces the stored one, and keeps the work", async ({ app, page, site }) => {
  await app.open("v=1&size=5x5&board=5x5");
  await stored(app);
  await app.click("Next press");
  const { read } = site;
  const [old = ""] = /r\d+(?=\/main)/.exec(String(read("index.html"))) ?? [];
  site.read = (name) => {
    if (name.startsWith("next/")) return read(name.replace("next", old));
    if (name.includes("/")) throw new Error("the old release is gone");
    return Buffer.from(
      String(read(name)).replaceAll(old, "next").replace("<title>", "<title>Next "),
    );
  };
  // A dialog holds back the reload, and must go on working.
  await app.click("Paste…");
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => {
      navigator.serviceWorker.onmessage = resolve;
    });
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await page.locator("#paste-text").fill("10/1");
  await app.click("Use this board");
  await expect(page.locator("#paste-fault")).toContainText("this row has 1 cell");
  await app.button("Close").click();
  await expect(page).toHaveTitle(/^Next /, { timeout: 30_000 });
  await expect(app.headline).toHaveText("14 presses to go");
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/next$/)]);
});

test.describe("a failed download", () => {
  test.use({ expectedFaults: /404/, serviceWorkers: "block" });
  for (const file of ["engine.xz", "worker.js"]) {
    test(`of ${file} gets plain words, and Try again`, async ({ app, site }) => {
      const { read } = site;
      site.read = (name) => read(name.endsWith(file) ? "missing" : name);
      await app.open("v=1&size=5x5&board=5x5");
      await expect(app.headline).toHaveText("The solver did not download");
      site.read = read;
      await app.click("Try again");
      await expect(app.headline).toHaveText("15 presses");
    });
  }

  test("that is cut short, or is a sign-in page, gets them too", async ({ app, site }) => {
    const { read } = site;
    for (const spoilt of [(whole: Buffer) => whole.subarray(0, 99_999), () => read("index.html")]) {
      site.read = (name) => (name.endsWith("engine.xz") ? spoilt(read(name)) : read(name));
      await app.open("v=1&size=5x5&board=5x5");
      await expect(app.headline).toHaveText("The solver did not download");
    }
  });
});

test.describe("after a failed download and Try again", () => {
  // Beside the licences, the browser asks for an icon of its own.
  test.use({ expectedFaults: /404|ERR_FAILED/ });
  test("the page and its licences are stored", async ({ app, page, site }) => {
    const { read } = site;
    site.read = (name) => read(name.endsWith("engine.xz") ? "missing" : name);
    await app.open("v=1&size=5x5&board=5x5");
    site.read = read;
    await app.click("Try again");
    await stored(app);
    site.close();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.clearBrowserCache");
    await app.reload();
    await expect(app.headline).toHaveText("15 presses");
    await page.getByRole("link", { name: "Licences" }).click();
    await expect(page.locator("body")).toContainText("MIT License");
  });
});

test("the licences come with the page", async ({ app, page }) => {
  await app.open();
  const name = (await page.getByRole("link", { name: "Licences" }).getAttribute("href")) ?? "";
  const text = await (await page.request.get(app.url + name)).text();
  expect(text).toMatch(/MIT License.*Victor Zverovich.*Emscripten/s);
});
