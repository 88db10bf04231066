// The page as a user meets it. Every test also fails on a script error or a request to elsewhere.
import { test as base, expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import { host } from "./host.ts";
import type { Host } from "./host.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The page takes two taps on one spot within 300 ms for one. */
const BETWEEN_TAPS_MS = 310;

export class App {
  readonly page: Page;
  readonly url: string;
  readonly headline: Locator;
  readonly line: Locator;
  readonly detail: Locator;
  readonly rules: Locator;
  readonly instruction: Locator;
  readonly notice: Locator;
  /** Whether `click` uses a finger. */
  private readonly touching: boolean;
  private lastTap = { time: 0, x: 0, y: 0 };

  constructor(page: Page, url: string, touching = false) {
    this.touching = touching;
    this.page = page;
    this.url = url;
    this.headline = page.locator("#headline");
    this.line = page.locator("#line");
    this.instruction = page.locator("#instruction");
    this.detail = page.locator("#detail");
    this.rules = page.locator("#rules");
    this.notice = page.locator("#notice-text");
  }

  /** The same site in another window. */
  on(page: Page): App {
    return new App(page, this.url, this.touching);
  }

  /** Loads the page afresh. */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(link ? `${this.url}#${link}` : this.url);
    await this.idle();
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /** Back for -1, and Forward for 1. */
  async go(steps: number) {
    await this.page.evaluate(
      (delta) =>
        new Promise((resolve) => {
          addEventListener("popstate", resolve, { once: true });
          history.go(delta);
        }),
      steps,
    );
    await this.idle();
  }

  /** Changes the address of the open page. */
  async follow(link: string) {
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          history.replaceState(history.state, "", "#");
          location.hash = hash;
        }),
      link,
    );
    await this.idle();
  }

  async idle() {
    // A dialog that has closed takes its entry out of the history a moment later.
    await this.page.waitForFunction(
      () =>
        document.body.dataset.busy === "false" &&
        (document.querySelector("dialog[open]") !== null ||
          (history.state as { dialog?: boolean } | null)?.dialog !== true),
    );
  }

  async click(target: string | Locator) {
    const locator = typeof target === "string" ? this.button(target) : target;
    await (this.touching ? this.tap(locator) : locator.click());
    await this.idle();
  }

  private async tap(locator: Locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(spot.x - this.lastTap.x, spot.y - this.lastTap.y) < 20) {
      await this.page.waitForTimeout(Math.max(0, this.lastTap.time + BETWEEN_TAPS_MS - Date.now()));
    }
    await locator.tap();
    this.lastTap = { ...spot, time: Date.now() };
  }

  async paste(text: string) {
    await this.page.evaluate((data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", data);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.idle();
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true }).last();
  }

  async choose(radio: string) {
    await this.click(this.page.getByRole("radio", { name: radio, exact: true }));
  }

  async type(label: string, text: string) {
    const field = this.field(label);
    await field.fill(text);
    await field.blur();
    await this.idle();
  }

  async select(id: string, value: string) {
    await this.page.locator(`#${id}`).selectOption(value);
    await this.idle();
  }

  /** Answers the page's question by the start of an option's words. */
  async answer(option: string) {
    const dialog = this.page.locator("#question-dialog");
    await this.click(dialog.getByRole("button", { name: new RegExp(`^${option}`) }));
  }

  async preset(title: string) {
    await this.click(this.page.locator("#presets button", { hasText: title }));
  }

  async unfold() {
    await this.click(this.page.locator("#options summary"));
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  cells(grid = "Lights", name: RegExp = /./): Locator {
    return this.page.getByRole("grid", { name: grid }).getByRole("gridcell", { name });
  }

  /** A grid as a screen reader hears it: a value for each cell's label, in rows. */
  async read(grid: string, value: (label: string) => string | number): Promise<string> {
    const rows = await this.page
      .getByRole("grid", { name: grid })
      .evaluate((element) =>
        [...element.querySelectorAll("[role=row]")].map((row) =>
          [...row.children].map((cell) => cell.ariaLabel ?? ""),
        ),
      );
    return rows.map((row) => row.map(value).join("")).join("/");
  }

  board(grid = "Lights"): Promise<string> {
    const words: Record<string, string> = { lit: "1", off: "0", hole: "_", live: "1", dead: "0" };
    return this.read(grid, (label) => {
      const word = /: (\w+)/.exec(label)?.[1] ?? "";
      return words[word] ?? word;
    });
  }

  presses(grid = "Lights"): Promise<string> {
    return this.read(grid, (label) => {
      const word = /, press (\w+)/.exec(label)?.[1] ?? "0";
      return { once: 1, twice: 2 }[word] ?? word;
    });
  }

  /** What "Copy link" gives, after the "#". */
  async link(): Promise<string> {
    await this.click("Copy link");
    await expect(this.notice).toHaveText("The link to this puzzle is copied.");
    const address = await this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.locator("#notice-close").dispatchEvent("click");
    await expect(this.page).toHaveURL(address);
    return address.slice(this.url.length + 1);
  }
}

export const test = base.extend<{ app: App; site: Host; expectedFaults: RegExp | null }>({
  expectedFaults: [null, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },
  app: async ({ page, site, hasTouch, expectedFaults }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`a request to ${request.url()}`);
    });
    await use(new App(page, site.url, hasTouch));
    expect(faults.filter((fault) => !expectedFaults?.test(fault))).toEqual([]);
  },
});
