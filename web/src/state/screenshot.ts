// From the engine's draft of a picture to a board that a player can correct.
import { at } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { restore, save } from "./storage.ts";
import type { Draft } from "../worker/protocol.ts";

/** Two pictures of one game differ by less in each of red, green and blue, even as JPEG. */
const NEAR = 20;
const MOST_GAMES = 20;

export interface Reading {
  readonly draft: Draft;
  readonly states: number;
  /** The value that each of the draft's colours stands for, and who said so. */
  readonly values: readonly number[];
  readonly saidBy: "nobody" | "engine" | "player" | "memory";
  /** The player's own values, by cell. */
  readonly corrected: ReadonlyMap<number, number>;
}

/** What a player has said of one game's colours. */
interface Game {
  states: number;
  colors: string[];
  values: number[];
}

function isNear(a: string, b: string): boolean {
  const channel = (color: string, start: number) => parseInt(color.slice(start, start + 2), 16);
  return [1, 3, 5].every((start) => Math.abs(channel(a, start) - channel(b, start)) < NEAR);
}

function rememberedGames(): Game[] {
  try {
    return (JSON.parse(restore("colors") ?? "[]") as Game[]).filter(({ colors }) => colors.length);
  } catch {
    return [];
  }
}

/** Null unless each colour is just one of the game's, and no two are the same one. */
function valuesIn(game: Game, { colors }: Draft, states: number): number[] | null {
  const near = colors.map((color) =>
    game.values.filter((_, own) => isNear(color, game.colors[own] ?? "")),
  );
  const values = near.flat();
  const isClear =
    near.every(({ length }) => length === 1) && new Set(values).size === colors.length;
  return game.states === states && isClear ? values : null;
}

export function readingOf(draft: Draft, states: number): Reading {
  const own = draft.colors.map((_, value) => value);
  const known = rememberedGames()
    .map((game) => valuesIn(game, draft, states))
    .find(Boolean);
  const saidBy = known ? "memory" : draft.litKnown ? "engine" : "nobody";
  return { draft, states, values: known ?? own, saidBy, corrected: new Map() };
}

/** Keeps what the player said of the colours, for the next picture of that game. */
export function remember({ draft, states, values, saidBy }: Reading) {
  if (saidBy !== "player") return;
  const others = rememberedGames().filter((game) => !valuesIn(game, draft, states));
  const games = [{ states, colors: draft.colors, values }, ...others];
  save("colors", JSON.stringify(games.slice(0, MOST_GAMES)));
}

export function boardOf({ draft, values, corrected }: Reading): Grid {
  const cells = draft.board.cells.map((group, index) => corrected.get(index) ?? values[group] ?? 0);
  return { ...draft.board, cells };
}

export const doubtsIn = ({ draft, corrected }: Reading) =>
  draft.doubtful.filter((index) => !corrected.has(index));

export function withNextInCell(reading: Reading, index: number): Reading {
  const next = (at(boardOf(reading), index) + 1) % reading.states;
  return { ...reading, corrected: new Map(reading.corrected).set(index, next) };
}

/** Any colour that had `value` takes this one's, and so do the corrected cells. */
export function withColorAt(reading: Reading, group: number, value: number): Reading {
  const old = reading.values[group] ?? 0;
  const swapped = (own: number) => (own === old ? value : own === value ? old : own);
  const corrected = new Map([...reading.corrected].map(([index, own]) => [index, swapped(own)]));
  return { ...reading, values: reading.values.map(swapped), saidBy: "player", corrected };
}
