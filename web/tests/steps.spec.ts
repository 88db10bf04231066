// A player who does just what each line says, in a game of their own, must solve it.
import { expect, test } from "./app.ts";
import type { App } from "./app.ts";

type Place = number[];

interface Game {
  link: string;
  states: number;
  /** Its rule, from the definition. Places count from 1. */
  reaches(pressed: Place, light: Place): boolean;
  onlyLit?: boolean;
}

const steps = (a: Place, b: Place) => a.map((value, axis) => (b[axis] ?? 0) - value);
const plus = (a: Place, b: Place) =>
  steps(a, b).reduce((sum, step) => sum + Math.abs(step), 0) <= 1;

function hexagon(a: Place, b: Place) {
  const [down = 0, right = 0] = steps(a, b);
  return plus(a, b) || (down === right && Math.abs(down) === 1);
}

/** In a hexagon of side 2, the last row's first cell lies in the second column. */
function inHexagon(a: Place, b: Place) {
  const slid = ([row = 0, cell = 0]: Place) => [row, cell + Number(row === 3)];
  return hexagon(slid(a), slid(b));
}

function triangle(a: Place, b: Place) {
  const [down = 0] = steps(a, b);
  const pointsUp = ((a[0] ?? 0) + (a[1] ?? 0)) % 2 === 0;
  return plus(a, b) && (down === 0 || down === (pointsUp ? 1 : -1));
}

const FACES = ["top", "left", "front", "right", "back", "bottom"];

/** The middle of a cell on a cube of side 2, whose corners are at ±2. */
function inSpace([face = 0, row = 0, col = 0]: Place): Place {
  const [u, v] = [2 * col - 3, 2 * row - 3];
  return (
    [
      [u, -2, -v],
      [-2, v, -u],
      [u, v, -2],
      [2, v, u],
      [-u, v, 2],
      [u, 2, v],
    ][face] ?? []
  );
}

const onCube = (a: Place, b: Place) => Math.hypot(...steps(inSpace(a), inSpace(b))) <= 2;

const GAMES: Record<string, Game> = {
  classic: { link: "size=5x5&board=5x5", states: 2, reaches: plus },
  "four states": { link: "states=4&size=3x3&board=123/301/220", states: 4, reaches: plus },
  hexagons: { link: "rule=hex&size=3x4&board=3x4", states: 2, reaches: hexagon },
  triangles: { link: "rule=triangle&size=3x5&board=3x5", states: 2, reaches: triangle },
  "a hexagon": { link: "rule=hex&size=3x3&board=11_/000/_11", states: 2, reaches: inHexagon },
  layers: { link: "layers=2&size=6x3&board=6x3", states: 2, reaches: plus },
  cube: { link: "wrap=cube&size=2x2&board=2x2", states: 2, reaches: onCube },
  "only lit": {
    link: "only_lit=1&size=4x4&board=1001/0110/0110/1001",
    states: 2,
    reaches: plus,
    onlyLit: true,
  },
  "only lit, three states": {
    link: "states=3&only_lit=1&size=2x3&board=120/100",
    states: 3,
    reaches: plus,
    onlyLit: true,
  },
};

function placeIn(words: string): Place {
  const face = FACES.findIndex((name) => words.includes(`${name} face`));
  return [...(face < 0 ? [] : [face]), ...(words.match(/\d+/g) ?? []).map(Number)];
}

async function lightsOn(app: App): Promise<{ place: Place; value: number }[]> {
  const labels = (await app.read("Lights", (label) => `${label}/`)).split("/");
  return labels.flatMap((label) => {
    const [, place = "", word] = /^(.*): (\w+)/.exec(label) ?? [];
    if (word === undefined || word === "hole") return [];
    return [{ place: placeIn(place), value: { lit: 1, off: 0 }[word] ?? Number(word) }];
  });
}

for (const [name, game] of Object.entries(GAMES)) {
  test(name, async ({ app }) => {
    await app.open(`v=1&${game.link}`);
    const lights = await lightsOn(app);
    const promised = parseInt(await app.headline.innerText());
    let made = 0;
    while ((await app.headline.innerText()) !== "Solved") {
      const [, place = "", often = ""] =
        /^(?:First|Now) press (.*), (once|twice|\d+ times)\.$/.exec(await app.line.innerText()) ??
        [];
      const pressed = placeIn(place);
      for (let time = { once: 1, twice: 2 }[often] ?? parseInt(often); time > 0; time--, made++) {
        if (game.onlyLit)
          expect(lights.find((light) => String(light.place) === String(pressed))?.value).not.toBe(
            0,
          );
        for (const light of lights)
          light.value = (light.value + Number(game.reaches(pressed, light.place))) % game.states;
      }
      await app.click("Next press");
      expect(await lightsOn(app)).toEqual(lights);
    }
    expect(made).toBe(promised);
    expect(lights.filter(({ value }) => value > 0)).toEqual([]);
  });
}
