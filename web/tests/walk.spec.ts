import { PHONE, expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { Player } from "./player.ts";
import { screen } from "./screen.ts";
import { seeded } from "./twin.ts";

type Random = ReturnType<typeof seeded>;

const TABS = ["Solve", "Solve", "Play", "Coins", "Heaps"];
const tabOf = (shown: string) => shown.split("\n")[0] ?? "";
const pick = <T>(random: Random, choices: readonly T[]) => choices[random(choices.length)] as T;

/** Goes to another tab, back, forward or through a reload, and says which. */
async function travel(app: App, random: Random): Promise<string> {
  const way = pick(random, ["tab", "tab", "back", "forward", "reload"]);
  const { canGoBack, canGoForward } = await app.page.evaluate(() => {
    const { navigation } = window as unknown as { navigation: Record<string, boolean> };
    return { canGoBack: navigation.canGoBack, canGoForward: navigation.canGoForward };
  });
  if (way === "reload") await app.reload();
  else if (way === "back" && canGoBack) await app.go(-1);
  else if (way === "forward" && canGoForward) await app.go(1);
  else await app.choose(pick(random, TABS));
  return way;
}

/** Uses any one control of the tab on show, and says of which kind. */
async function meddle(app: App, random: Random): Promise<string> {
  const { page } = app;
  const anyOf = async (selector: string) => {
    const shown = page.locator(selector).filter({ visible: true });
    const count = await shown.count();
    return count > 0 ? shown.nth(random(count)) : null;
  };
  const unfold = (open: boolean) =>
    page.locator("#options").evaluate((options, on) => options.toggleAttribute("open", on), open);
  const kind = pick(random, ["cell", "cell", "button", "button", "text", "menu"]);
  if (kind === "text") {
    const field = await anyOf("main input:not([type])");
    await field?.fill(pick(random, ["1", "2", "3", "4", "1,2", "x", ""]));
  } else if (kind === "menu") {
    await unfold(true);
    const menu = await anyOf("main select");
    const values = await menu
      ?.locator("option:enabled")
      .evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
    if (values) await menu?.selectOption(pick(random, values));
    await unfold(false);
  } else {
    const opens = "[id^=paste], [id^=share], #picture, #by-hand, #search, [aria-label^=Teach]";
    const target = await anyOf(
      kind === "cell"
        ? "#stage :is(.cell, .heap[aria-disabled=false])"
        : `#cards button:enabled:not([aria-disabled=true], .cell, ${opens})`,
    );
    if (target) await app.click(target);
  }
  await app.idle();
  if (await page.locator("#question-dialog").isVisible()) await app.answer("End it");
  if (await app.notice.isVisible()) await app.click("Dismiss");
  return kind;
}

for (const [own, device] of [
  [1, {}],
  [2, PHONE],
] as const) {
  test.describe(device === PHONE ? "by touch" : "by mouse", () => {
    const seed = own + Number(process.env.XORBOARD_TEST_SEED ?? 0);
    test.use(device);
    test.beforeEach(async ({ app, page }) => {
      await page.addInitScript((start) => {
        // Levels are then the same in every run.
        Math.random = () => {
          const draws = Number(sessionStorage.draws ?? 1000 * start) + 1;
          sessionStorage.draws = draws;
          return Math.abs(Math.sin(draws) * 1e4) % 1;
        };
      }, seed);
      await app.open();
    });

    test("the board on show is always what the player's own actions made", async ({ app }) => {
      const random = seeded(seed);
      const player = new Player(app, random, await app.board());
      const past: string[] = [];
      for (let round = 0, tab = "solve"; round < 110; round++) {
        const hasLights = tab === "solve" || tab === "play";
        past.push(await (hasLights && random(5) > 0 ? player.act(tab) : travel(app, random)));
        tab = tabOf(await screen(app));
        const expected = await player.expected(tab);
        if (expected !== null) expect(await app.board(), past.join(", ")).toBe(expected);
      }
    });

    test("after any controls, each tab is found as it was left", async ({ app }) => {
      const random = seeded(seed);
      const latest = new Map([["solve", await screen(app)]]);
      const past: string[] = [];
      for (let round = 0; round < 80; round++) {
        const travels = random(5) < 2;
        past.push(await (travels ? travel(app, random) : meddle(app, random)));
        const now = await screen(app);
        const before = latest.get(tabOf(now));
        // Until Play has had a level, it follows Solve.
        const isKept = before && (tabOf(now) !== "play" || before.includes("can be done"));
        if (travels && isKept) expect(now, past.join(", ")).toBe(before);
        latest.set(tabOf(now), now);
      }
    });
  });
}
