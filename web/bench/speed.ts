// Times the built page from an action to its answer on the screen. bench/web/run runs this.
import { chromium } from "@playwright/test";
import type { Page } from "@playwright/test";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { host } from "../tests/host.ts";

const CLICKS = 41;
const RUNS = 5;

function median(times: number[]): number {
  return times.sort((a, b) => a - b)[times.length >> 1] ?? NaN;
}

function duration(ms: number): string {
  return ms < 999.5 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

function print(...columns: [string, string, string, string, string, string]) {
  console.log(`| ${columns.join(" | ")} |`);
}

/** The program's answer in the page's words, and its milliseconds from start to exit. */
function native(...args: string[]): { headline: string; ms: number } {
  const start = performance.now();
  const output = execFileSync(process.env.XORBOARD ?? "xorboard", ["solve", ...args, "--json"], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const ms = performance.now() - start;
  const { total } = JSON.parse(output) as { total: number };
  return { headline: `${total.toLocaleString("en")} presses`, ms };
}

/** Milliseconds from a click on a cell, or from opening a link, to the end of the answer's frame. */
function time(page: Page, action: number | string): Promise<number> {
  return page.evaluate(async (cellOrLink) => {
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.body.dataset.busy !== "false") return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve));
      });
      observer.observe(document.body, { attributeFilter: ["data-busy"] });
    });
    const start = performance.now();
    if (typeof cellOrLink === "string") location.hash = cellOrLink;
    else document.querySelectorAll<HTMLElement>("#lights .cell")[cellOrLink]?.click();
    await answered;
    return performance.now() - start;
  }, action);
}

async function clicks(page: Page) {
  const { headline } = native("30x30");
  const times: number[] = [];
  await time(page, "v=1&size=30x30&board=30x30");
  await page.click("#step-edit");
  // Each cell is clicked twice: the second click, which is timed, brings back the all-lit board.
  for (let click = 0; click < CLICKS; click++) {
    await time(page, 21 * click);
    await page.waitForTimeout(20 + click);
    times.push(await time(page, 21 * click));
    assert.equal(await page.textContent("#headline"), headline);
  }
  const note = "the fewest of 2^20 solutions";
  print("page: 30×30, click to painted answer", duration(median(times)), "", "", "33 ms", note);
}

async function knight(page: Page) {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const { headline, ms } = native("1000x1000", "--rule=knight", "--threads=1");
    theirs.push(ms);
    await time(page, "v=1&size=5x5&board=5x5");
    ours.push(await time(page, "v=1&rule=knight&size=1000x1000&board=1000x1000"));
    assert.equal(await page.textContent("#headline"), headline);
  }
  print(
    "page: 1000×1000 knight, link to painted answer",
    duration(median(ours)),
    `the program, one thread: ${duration(median(theirs))}`,
    `${(median(theirs) / median(ours)).toFixed(2)}×`,
    "",
    "",
  );
}

const site = await host();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "chromium" });
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.waitForSelector("[data-busy=false]");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kilobytes = Math.round(site.compressedBytes() / 1000);
  print("page: its first visit, with gzip", `${kilobytes} kB`, "", "", "750 kB", "");
  await clicks(page);
  await knight(page);
} finally {
  await browser.close();
  site.close();
}
