// Dials, against a player's own game that is written from the definition.
import { expect, test } from "./app.ts";
import type { App } from "./app.ts";
import { seeded } from "./twin.ts";

interface Dials {
  states: number[];
  effects: number[][];
  bothWays: boolean;
  ends: string;
}

/** Null if the press is blocked. */
function turned({ states, effects, ends }: Dials, values: number[], button: number, way: number) {
  const after = values.map((value, light) => {
    const [moved, own] = [value + way * (effects[button]?.[light] ?? 0), states[light] ?? 0];
    if (ends === "wrap") return (moved + 4 * own) % own;
    const stopped = Math.max(0, Math.min(own - 1, moved));
    return ends === "stop" || stopped === moved ? stopped : NaN;
  });
  return after.includes(NaN) ? null : after;
}

/** The fewest presses to all 0, by a breadth-first search; or null. */
function fewest(dials: Dials, start: number[]): number | null {
  const distances = new Map([[start.join(""), 0]]);
  for (const [text, distance] of distances) {
    if (/^0+$/.test(text)) return distance;
    for (const button of dials.effects.keys()) {
      for (const way of dials.bothWays ? [1, -1] : [1]) {
        const after = turned(dials, Array.from(text, Number), button, way)?.join("");
        if (after && !distances.has(after)) distances.set(after, distance + 1);
      }
    }
  }
  return null;
}

function linkOf({ states, effects, bothWays, ends }: Dials, start: number[]): string {
  const steps = effects.map((own) =>
    own.flatMap((step, light) =>
      step ? `${Math.sign(step) * (light + 1)}x${Math.abs(step)}` : [],
    ),
  );
  const rules = `steps=${steps.join(";")}&states=${states.join()}&both_ways=${+bothWays}&ends=${ends}`;
  return `v=1&${rules}&size=1x${start.length}&board=${start.join("")}`;
}

/** The board after the press that the answer's line names, and how many presses that is. */
async function obey(app: App, dials: Dials, values: number[]) {
  const line = await app.line.innerText();
  const [, button = "", back, often = ""] = /button (\d)\)?( backwards)?, (\w+)/.exec(line) ?? [];
  const times = { once: 1, twice: 2 }[often] ?? Number(often);
  let after: number[] | null = values;
  for (let time = 0; time < times; time++)
    after = after && turned(dials, after, +button - 1, back ? -1 : 1);
  expect(after, line).not.toBeNull();
  return { after: after ?? [], times };
}

test("the steps for random dials are the fewest, and solve the player's game", async ({ app }) => {
  const random = seeded(3);
  const kinds = new Set<string>();
  await app.open();
  for (let round = 0; round < 24; round++) {
    const states = [2 + random(4), 2 + random(4), 3];
    const dials = {
      states,
      effects: [0, 1, 2, 3].map(() => states.map(() => random(4) - 2)),
      bothWays: random(2) === 1,
      ends: ["wrap", "stop", "block"][round % 3] ?? "",
    };
    let values = states.map((own) => 1 + random(own - 1));
    const [link, shortest] = [linkOf(dials, values), fewest(dials, values)];
    kinds.add(shortest === null ? "none" : dials.ends);
    await app.follow(link);
    await expect(app.headline, link).toHaveText(
      shortest === null ? "No solution" : new RegExp(`^${shortest} press`),
    );
    for (let left = shortest ?? 0; left > 0;) {
      const { after, times } = await obey(app, dials, values);
      [values, left] = [after, left - times];
      await app.click("Next press");
      expect(await app.board(), link).toBe(values.join(""));
    }
    if (shortest !== null) expect(values, link).toEqual([0, 0, 0]);
  }
  expect(kinds.size).toBe(4);
});

test("a lock is entered by its controls, and its buttons are taught", async ({ app }) => {
  await app.open("v=1&size=1x3&board=000");
  await app.unfold();
  await app.type("States of each light, if they differ", "3,4");
  await expect(app.headline).toHaveText("Mend a field first");
  await app.type("States of each light, if they differ", "3,4,4");
  await app.select("rule", "buttons");
  await app.click(app.field("Buttons also work backwards"));
  await app.select("ends", "block");
  await app.type("Name of button 1", "red; <b>");
  await app.click("Teach button 1");
  for (const light of [1, 1]) await app.click(app.cells("Before the press").nth(light));
  for (const light of [0, 1, 1, 1]) await app.click(app.cells("After one press").nth(light));
  await app.click("Use these steps");
  await expect(app.field("Button 1 changes")).toHaveValue("1,-2");
  expect(await app.board()).toBe("110");
  await app.click("Remove button 3");
  await app.click("Remove button 2");
  await app.click("Add a button");
  await app.type("Button 2 changes", "-2x2");
  await app.open(await app.link());
  await expect(app.headline).toHaveText("2 presses");
  await expect(app.line).toHaveText("First press “red; <b>” (button 1) backwards, once.");
});

test("a light that may have been stopped teaches only if the player is sure", async ({
  app,
  page,
}) => {
  await app.open("v=1&steps=1&states=4&ends=stop&size=1x2&board=21");
  await app.unfold();
  await app.click("Teach button 1");
  await app.click(app.cells("After one press").first());
  await expect(page.locator("#teach-doubt")).toContainText("may have been stopped");
  await expect(app.button("Use these steps")).toBeDisabled();
  await app.click(app.field("None was stopped"));
  await expect(page.locator("#teach-steps")).toHaveText("The button moves light 1 on by 1.");
  await app.click("Use these steps");
  expect(await app.board()).toBe("31");
});

test("the sliding plates are won by their hints, and a blocked press is none", async ({ app }) => {
  await app.open("v=1&mode=play&steps=1,-2;2&states=3&ends=block&size=1x2&board=20");
  await app.click(app.cells("Buttons").first());
  await expect(app.notice).toContainText("blocked");
  expect(await app.board()).toBe("20");
  await app.preset("Sliding plates");
  await app.choose("Medium");
  const length = Number(/in (\d+) press/.exec(await app.line.innerText())?.[1]);
  for (let press = 0; press < length; press++) {
    await app.click("Hint");
    await app.click(app.cells("Buttons", /next/));
  }
  await expect(app.line).toHaveText("Perfect: it cannot be done in fewer.");
  expect(await app.board()).toBe("33333");
});

test("the turning cubes end all alike", async ({ app }) => {
  await app.open();
  await app.preset("Turning cubes");
  await expect(app.rules).toContainText("the goal is all alike");
});
