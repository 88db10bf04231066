// The main jobs in Firefox and WebKitGTK, through WebDriver. Playwright only runs the tests.
import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { Builder, By, Key } from "selenium-webdriver";
import type { WebDriver } from "selenium-webdriver";
import { host } from "../tests/host.ts";
import { LIGHT_THEME, paint } from "../tests/painting.ts";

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

/** No window can be made so narrow, so a frame of that size stands for the phone. */
async function phoneJobs(browser: WebDriver, url: string, picture: string) {
  const { find, script, shows, click, type } = actionsOf(browser);
  const isInView = (selector: string) =>
    script<boolean>(`const box = document.querySelector("${selector}").getBoundingClientRect();
      return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth`);
  const { colors, ground } = LIGHT_THEME;
  const board = ["1001", "0110", "0110", "1001"];
  const address = await browser.executeScript<string>(paint, [board, colors, ground, "image/png"]);
  writeFileSync(picture, Buffer.from(address.split(",")[1] ?? "", "base64"));
  await browser.get(`${url}phone.html`);
  await browser.switchTo().frame(0);
  expect(await script("return [innerWidth, innerHeight]")).toEqual([360, 640]);

  await click("#picture");
  await script("document.getElementById('picture-file').hidden = false");
  await find("#picture-file").sendKeys(picture);
  await script("document.getElementById('picture-file').hidden = true");
  await shows("#picture-notes", "Which colour is lit?");
  await click("#picture-frame");
  const origin = await find(".handle.right.bottom");
  await browser
    .actions({ async: true })
    .move({ origin })
    .press()
    .move({ origin, x: 8, y: 8 })
    .release()
    .perform();
  await click("#picture-done");
  await click("#picture-colors > :last-child");
  for (const part of ["#picture-board", "#picture-notes", "#picture-use"])
    expect(await isInView(part), part).toBe(true);
  await click("#picture-use");
  await click("#question-options > :last-child");
  await shows("#headline", "4 presses"); // POJ 3279
  await expect.poll(() => isInView("#step-next")).toBe(true);

  await click("#paste");
  await type("#paste-text", "010111010");
  await click("#paste-form .primary");
  await click("#question-options > :first-child");
  await shows("#line", "row 2, column 2, once");
  await expect.poll(() => isInView("#step-next")).toBe(true);
  await browser.switchTo().defaultContent();
}

async function mainJobs(browser: WebDriver, picture: string) {
  const site = await host();
  const { read } = site;
  const phone = `<iframe src="./#v=1&rule=knight&size=6x6&board=6x6" width="360" height="640"></iframe>`;
  site.read = (name) => (name === "phone.html" ? Buffer.from(phone) : read(name));
  const { script, shows, click, type, idle } = actionsOf(browser);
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

  await phoneJobs(browser, site.url, picture);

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
