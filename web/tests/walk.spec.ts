import { PHONE, expect, test } from "./app.ts";
import { screen } from "./screen.ts";
import { seeded } from "./twin.ts";

interface Seen {
  tab: string;
  /** The same for two screens of a tab that only moves lie between. */
  step: number;
  screen: string;
}

const tabOf = (shown: string) => shown.split("\n")[0] ?? "";

/** What docs/web.md promises: what each entry of the history shows, and each tab's latest work. */
class Model {
  private readonly entries: Seen[];
  private readonly latest = new Map<string, Seen>();
  private place = 0;
  private steps = 0;

  constructor(first: string) {
    this.entries = [{ tab: tabOf(first), step: 0, screen: first }];
    this.latest.set(tabOf(first), this.present());
  }

  /** Gives the screen that should follow; null if the history ends there. */
  go(steps: number): string | null {
    const entry = this.entries[this.place + steps];
    if (!entry) return null;
    this.place += steps;
    const latest = this.latest.get(entry.tab);
    if (latest?.step === entry.step) this.entries[this.place] = latest;
    return this.present().screen;
  }

  shownIn(tab: string): string | undefined {
    return (this.present().tab === tab ? this.present() : this.latest.get(tab))?.screen;
  }

  /** `changed` is false for an action that did nothing. */
  acted(place: number, shown: string, changed: boolean, onlyTab: boolean) {
    const moved = place > this.place;
    if (!moved && !changed) return;
    const [tab, before] = [tabOf(shown), this.present()];
    this.latest.set(before.tab, before);
    const latest = this.latest.get(tab);
    const step =
      !moved || (onlyTab && latest?.screen === shown) ? (latest?.step ?? 0) : ++this.steps;
    if (moved) this.entries.length = this.place = place;
    this.entries[place] = { tab, step, screen: shown };
    this.latest.set(tab, this.present());
  }

  private present(): Seen {
    return this.entries[this.place] as Seen;
  }
}

for (const [seed, device] of [
  [1, {}],
  [2, PHONE],
] as const) {
  test.describe(device === PHONE ? "by touch" : "by mouse", () => {
    test.use(device);
    test("a random walk of edits, tabs, Back and reloads loses nothing", async ({ app, page }) => {
      const random = seeded(seed + Number(process.env.XORBOARD_TEST_SEED ?? 0));
      const pick = <T>(choices: readonly T[]) => choices[random(choices.length)] as T;
      const anyOf = async (selector: string) => {
        const shown = page.locator(selector).filter({ visible: true });
        const count = await shown.count();
        return count > 0 ? shown.nth(random(count)) : null;
      };
      const entry = () =>
        page.evaluate(
          () =>
            (window as unknown as { navigation: { currentEntry: { index: number } } }).navigation
              .currentEntry.index,
        );
      await page.addInitScript((start) => {
        // Levels are then the same in every run. The page also names its steps so, which must differ.
        Math.random = () => {
          const draws = Number(sessionStorage.draws ?? 1000 * start) + 1;
          sessionStorage.draws = draws;
          return Math.abs(Math.sin(draws) * 1e4) % 1;
        };
      }, seed);
      await app.open();
      const model = new Model(await screen(app));
      const first = await entry();
      const past: string[] = [];
      for (let round = 0; round < 90; round++) {
        const action = pick([
          "cell",
          "cell",
          "button",
          "button",
          "text",
          "menu",
          "tab",
          "tab",
          "back",
          "forward",
          "reload",
        ]);
        past.push(action);
        if (action === "reload" || action === "back" || action === "forward") {
          const steps = { back: -1, reload: 0, forward: 1 }[action];
          const expected = model.go(steps);
          if (expected === null) continue;
          await (steps === 0 ? app.reload() : app.go(steps));
          expect(await screen(app), past.join(" ")).toBe(expected);
          continue;
        }
        const saves = () =>
          page.evaluate(() => JSON.stringify(Object.entries(sessionStorage).sort()));
        const saved = await saves();
        let expected: string | undefined;
        if (action === "tab") {
          const tab = pick(["Solve", "Solve", "Play", "Coins", "Heaps"]);
          expected = model.shownIn(tab.toLowerCase());
          // Until Play has had a level, it follows Solve.
          if (tab === "Play" && !expected?.includes("can be done")) expected = undefined;
          await app.choose(tab);
        } else if (action === "text") {
          await (
            await anyOf("main input:not([type])")
          )?.fill(pick(["1", "2", "3", "4", "1,2", "x", ""]));
        } else if (action === "menu") {
          await page.locator("#options").evaluate((options) => {
            options.setAttribute("open", "");
          });
          const menu = await anyOf("main select");
          const values = await menu
            ?.locator("option:enabled")
            .evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
          if (values) await menu?.selectOption(pick(values));
          await page.locator("#options").evaluate((options) => {
            options.removeAttribute("open");
          });
        } else {
          const target = await anyOf(
            action === "cell"
              ? "#stage :is(.cell:not(.outside), .heap[aria-disabled=false])"
              : "#side button:enabled:not([aria-disabled=true], [id^=paste], #picture, #search, .cell)",
          );
          if (target) await app.click(target);
        }
        await app.idle();
        const now = await screen(app);
        if (expected !== undefined) expect(now, past.join(" ")).toBe(expected);
        model.acted((await entry()) - first, now, (await saves()) !== saved, action === "tab");
      }
    });
  });
}
