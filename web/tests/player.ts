// What a player's own actions make of the boards in Solve and Play, under the classic rules.
import { expect } from "./app.ts";
import type { App } from "./app.ts";
import { pressed } from "./twin.ts";

/** A board as it was set, and the presses made on it since. */
interface Game {
  start: string;
  presses: string[];
}

interface Solving extends Game {
  following: boolean;
}

const boardOf = ({ start, presses }: Game) => presses.reduce(pressed, start);

function changed(board: string, change: (cell: string, index: number) => number): string {
  let index = 0;
  return board.replace(/\d/g, (cell) => String(change(cell, index++)));
}

const only = (board: string, cell: number) => changed(board, (_, index) => Number(index === cell));

export class Player {
  private readonly app: App;
  private readonly random: (bound: number) => number;
  private solving: Solving;
  private readonly earlier: Solving[] = [];
  private playing: Game | null = null;

  constructor(app: App, random: (bound: number) => number, first: string) {
    this.app = app;
    this.random = random;
    this.solving = { start: first, presses: [], following: false };
  }

  /** Null for a tab that has no lights. A level is as it was first seen. */
  async expected(tab: string): Promise<string | null> {
    const { solving } = this;
    if (tab === "solve") return solving.following ? boardOf(solving) : solving.start;
    if (tab !== "play") return null;
    return boardOf((this.playing ??= { start: await this.app.board(), presses: [] }));
  }

  /** Does something in the tab, and gives its name. */
  async act(tab: string): Promise<string> {
    const all = tab === "solve" ? this.inSolve() : tab === "play" ? this.inPlay() : {};
    const actions = Object.entries(all);
    const [name = "nothing", action] = actions[this.random(actions.length)] ?? [];
    await action?.();
    return name;
  }

  private async clickIfEnabled(name: string): Promise<boolean> {
    const button = this.app.button(name);
    const can = (await button.isVisible()) && (await button.isEnabled());
    if (can) await this.app.click(button);
    return can;
  }

  private set(start: string, following = false) {
    this.earlier.push(this.solving);
    this.solving = { start, presses: [], following };
  }

  private async marks(word: RegExp): Promise<string> {
    return this.app.read("Lights", (label) => Number(word.test(label)));
  }

  private inSolve(): Record<string, () => Promise<void>> {
    const { app, solving } = this;
    const made = (press: string) =>
      (this.solving = { ...solving, presses: [...solving.presses, press] });
    const tap = async () => {
      const cell = this.random(await app.cells().count());
      const hasSteps = await app.button("Next press").isVisible();
      const isRinged = (await this.marks(/press/)).replaceAll("/", "")[cell] === "1";
      await app.click(app.cells().nth(cell));
      if (!hasSteps)
        this.set(changed(solving.start, (own, index) => +own ^ Number(index === cell)));
      else if (isRinged) made(only(solving.start, cell));
    };
    const step = async () => {
      const next = await this.marks(/next/);
      if (await this.clickIfEnabled("Next press")) made(next);
      else if (
        (await this.clickIfEnabled("Show the presses")) ||
        (await this.clickIfEnabled("Back to the steps"))
      )
        this.solving = { ...solving, following: true };
    };
    return {
      tap,
      "another tap": tap,
      step,
      "another step": step,
      "a third step": step,
      Back: async () => {
        if (await this.clickIfEnabled("Back"))
          this.solving = { ...solving, presses: solving.presses.slice(0, -1) };
      },
      Edit: async () => {
        if (await this.clickIfEnabled("Edit")) this.solving = { ...solving, following: false };
      },
      "All off or lit": async () => {
        const value = this.random(2);
        await app.click(value ? "All lit" : "All off");
        this.set(changed(solving.start, () => value));
      },
      paste: async () => {
        const board = changed("00/00", () => this.random(2));
        await app.paste(board);
        this.set(board, true);
      },
      preset: async () => {
        await app.preset("Classic");
        this.set("11111/11111/11111/11111/11111");
      },
      link: async () => {
        const board = changed("000/000/000", () => this.random(2));
        if (board === solving.start) return;
        await app.follow(`v=1&size=3x3&board=${board}`);
        this.set(board, true);
      },
      Undo: async () => {
        expect(await this.clickIfEnabled("Undo")).toBe(this.earlier.length > 0);
        this.solving = this.earlier.pop() ?? solving;
      },
    };
  }

  private inPlay(): Record<string, () => Promise<void>> {
    const { app } = this;
    const game = this.playing ?? { start: "", presses: [] };
    const tap = async () => {
      const cell = this.random(await app.cells().count());
      await app.click(app.cells().nth(cell));
      if (boardOf(game).includes("1")) game.presses.push(only(game.start, cell));
    };
    return {
      tap,
      "another tap": tap,
      Hint: async () => {
        await this.clickIfEnabled("Hint");
      },
      Undo: async () => {
        if (await this.clickIfEnabled("Undo")) game.presses.pop();
      },
      "another size and back": async () => {
        const rows = await app.field("Rows").inputValue();
        await app.type("Rows", String(6 + this.random(3)));
        await app.type("Rows", rows);
      },
    };
  }
}
