// The main jobs in Firefox and WebKitGTK, through WebDriver. Playwright only runs the tests.
import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Builder, By, Key } from "selenium-webdriver";
import type { WebDriver } from "selenium-webdriver";
import { host } from "../tests/host.ts";
import { paint } from "../tests/painting.ts";

const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: "/usr/bin/firefox-esr" },
    },
  },
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

function actionsOf(browser: WebDriver) {
  const find = (selector: string) => browser.findElement(By.css(selector));
  const script = <T>(code: string) => browser.executeScript<T>(code);
  const idle = () =>
    expect
      .poll(() => script("return document.body.dataset.busy"), { timeout: 30_000 })
      .toBe("false");
  return {
    find,
    script,
    idle,
    shows: (selector: string, words: string) =>
      expect
        .poll(() => script(`return document.querySelector("${selector}").textContent`), {
          timeout: 30_000,
        })
        .toContain(words),
    click: async (selector: string) => {
      await idle();
      // Else two clicks on one spot are a double click.
      await browser.sleep(350);
      await find(selector).click();
      await idle();
    },
    type: async (selector: string, text: string) => {
      await find(selector).sendKeys(Key.END, Key.BACK_SPACE.repeat(20), text);
      await idle();
    },
  };
}

async function mainJobs(browser: WebDriver, picture: string) {
  const site = await host();
  const { find, script, shows, click, type, idle } = actionsOf(browser);
  await browser.get(`${site.url}#v=1&size=5x5&board=5x5`);
  await shows("#headline", "15 presses"); // OEIS A075464
  await click("#step-next");
  await click("[value=play]");
  await click("#play-hint");
  await click("#lights .next");
  await browser.navigate().refresh();
  await shows("#headline", "1 press so far");
  await script("history.back()");
  await shows("#headline", "14 presses to go");

  await click("[value=heaps]");
  await type("#heap-sizes", "1, 2");
  await click("#match-second");
  await shows("#line", "heap 2 from 2 to 1");
  await script("location.hash = 'v=1&mode=coins&game=connected&size=2x3&board=HHH/TTH'");
  await shows("#detail", "XOR to 6"); // ZJOI 2009
  await script("location.hash = 'v=1&z=eJwrzqxKtTWuMFZLyk8sSrE1MDTQNzQ01AfSAHGNB1U'");
  await shows("#headline", "1 press");
  await click("#share");
  await shows("#notice-text", "link to this puzzle");
  await click("#notice-close");

  const board = ["1001", "0110", "0110", "1001"];
  const address = await browser.executeScript<string>(paint, [
    board,
    ["#203040", "#ffd040"],
    "image/png",
  ]);
  writeFileSync(picture, Buffer.from(address.split(",")[1] ?? "", "base64"));
  await click("#picture");
  await script("document.getElementById('picture-file').hidden = false");
  await find("#picture-file").sendKeys(picture);
  await shows("#picture-notes", "Tap a cell");
  await type("#picture-rows", "4");
  await type("#picture-cols", "4");
  const origin = await find("#picture-area");
  const { width, height } = await origin.getRect();
  const corner = (side: number) => ({
    origin,
    x: Math.round(side * 0.4 * width),
    y: Math.round(side * 0.2 * height),
  });
  await browser
    .actions({ async: true })
    .move(corner(-1))
    .press()
    .move(corner(1))
    .release()
    .perform();
  await click("#picture-use");
  await shows("#headline", "4 presses"); // POJ 3279

  await script("return navigator.serviceWorker.ready.then(() => true)");
  site.close();
  await browser.get(`${site.url}?offline#v=1&rule=hex&size=3x3&board=110/111/011`);
  await idle();
  await shows("#line", "row 2, column 2, once");
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(name, async () => {
    const free = await host();
    const { port } = new URL(free.url);
    free.close();
    const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    const url = `http://127.0.0.1:${port}`;
    try {
      await expect(() => fetch(`${url}/status`)).toPass();
      const browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
      console.log(name, (await browser.getCapabilities()).getBrowserVersion());
      try {
        await browser.manage().window().setRect({ width: 1200, height: 950 });
        await mainJobs(browser, test.info().outputPath("picture.png"));
      } finally {
        writeFileSync(test.info().outputPath("last.png"), await browser.takeScreenshot(), "base64");
        await browser.quit();
      }
    } finally {
      server.kill();
    }
  });
}
