// The page as a user meets it. Every test also fails on a script error or a request to elsewhere.
import { test as base, expect } from "@playwright/test";
import type { Locator, Page } from "@playwright/test";
import { host } from "./host.ts";

export { expect };

export class App {
  readonly page: Page;
  readonly url: string;
  readonly headline: Locator;
  readonly detail: Locator;
  readonly notice: Locator;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
    this.headline = page.locator("#headline");
    this.detail = page.locator("#detail");
    this.notice = page.locator("#notice-text");
  }

  /** Loads the page afresh. */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(link ? `${this.url}#${link}` : this.url);
    await this.idle();
  }

  /** Changes the address of the open page. */
  async follow(link: string) {
    await this.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          history.replaceState(null, "", "#");
          location.hash = hash;
        }),
      link,
    );
    await this.idle();
  }

  async idle() {
    await this.page.waitForFunction(() => document.body.dataset.busy === "false");
  }

  async click(target: string | Locator) {
    await (typeof target === "string" ? this.button(target) : target).click();
    await this.idle();
  }

  async choose(radio: string) {
    await this.click(this.page.getByRole("radio", { name: radio, exact: true }));
  }

  async type(label: string, text: string) {
    const field = this.page.getByLabel(label, { exact: true }).filter({ visible: true }).last();
    await field.fill(text);
    await field.blur();
    await this.idle();
  }

  async select(id: string, value: string) {
    await this.page.locator(`#${id}`).selectOption(value);
    await this.idle();
  }

  async unfold() {
    await this.page.getByText("More options").click();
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
        [...element.children].map((row) => [...row.children].map((cell) => cell.ariaLabel ?? "")),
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
    await expect(this.notice).toContainText("link to this puzzle");
    const link = await this.page.evaluate(() => location.hash.slice(1));
    await this.click("Dismiss");
    return link;
  }
}

export const test = base.extend<{ app: App }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const { url, close } = await host();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(site)) faults.push(`a request to ${request.url()}`);
    });
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});
