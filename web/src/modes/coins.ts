// Coins: set a position and see its values and a winning move, or play it against the engine.
import type { Ask, CoinAnswer } from "../engine/protocol.ts";
import { at, filled, placeName, resized, sameSize, withCell } from "../grid.ts";
import type { Grid, Size } from "../grid.ts";
import type { CoinGame } from "../link.ts";
import { say } from "../view/answer_card.ts";
import { button, enable, input, make, numberField, part, select, sentence } from "../view/dom.ts";
import { GridView } from "../view/grid_view.ts";
import type { Look } from "../view/grid_view.ts";
import { explain } from "../work.ts";
import { COIN_GAMES } from "./coin_games.ts";
import type { Page } from "./page.ts";

const START_SIZES: Record<number, Size> = { 1: { rows: 1, cols: 8 }, 2: { rows: 5, cols: 5 } };
const NAMED_IN_MOVE = 8;

/** As much of a Grundy value as fits on a coin. */
function short(value: string): string {
  if (value.length <= 4) return value;
  const binary = BigInt(value).toString(2);
  if (!/^10*$/.test(binary)) return `${value.slice(0, 3)}…`;
  return `2${String(binary.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit))}`;
}

export class CoinsMode {
  /** As it was set up; a game against the engine goes on from here. */
  coins: CoinGame = {
    game: "mock-turtles",
    dimensions: 1,
    position: { rows: 1, cols: 8, cells: Int16Array.of(0, 1, 1, 0, 1, 0, 1, 1) },
  };
  private readonly page: Page;
  private answer: CoinAnswer | null = null;
  /** In a game, each position in which it was the player's turn. Empty while setting up. */
  private turns: Grid[] = [];
  private chosen = filled(this.coins.position, 0);
  /** The coins that the engine turned last. */
  private reply: Grid | null = null;
  private over = false;
  private thinking = false;
  private readonly view = new GridView(part("coins"), "Coins", (index) => {
    this.onCoin(index);
  });
  private readonly menu = select("game");
  private readonly expression = input("game-expression");
  private readonly rows = numberField("coin-rows", (rows) => {
    this.resize({ rows, cols: this.coins.position.cols });
  });
  private readonly cols = numberField("coin-cols", (cols) => {
    this.resize({ rows: this.coins.position.rows, cols });
  });
  private readonly turn = button("coins-turn", () => {
    this.playChosen();
  });
  private readonly hint = button("coins-hint", () => {
    this.showHint();
  });
  private readonly undo = button("coins-undo", () => {
    this.resume(this.over && this.reply === null ? this.turns : this.turns.slice(0, -1));
  });

  constructor(page: Page) {
    this.page = page;
    this.menu.prepend(...COIN_GAMES.map(({ game, title }) => new Option(title, game)));
    this.menu.addEventListener("change", () => {
      part("game-typed").hidden = this.menu.value !== "";
      if (this.menu.value) this.chooseGame(this.menu.value);
    });
    this.expression.addEventListener("change", () => {
      this.chooseGame(this.expression.value);
    });
    button("coins-first", () => {
      this.resume([this.coins.position]);
      this.hint.focus();
    });
    button("coins-second", () => {
      this.begin([this.coins.position]);
      this.hint.focus();
      this.think((ask) => this.engineMoves(ask, this.coins.position, []));
    });
    button("coins-edit", () => {
      this.open(this.coins);
      part("coins-first").focus();
    });
  }

  open(coins: CoinGame) {
    const { game, dimensions, position } = coins;
    const known = COIN_GAMES.find((entry) => entry.game === game);
    // The values depend on the places alone, so they stay on show while a coin is turned.
    const samePlaces = game === this.coins.game && sameSize(position, this.coins.position);
    this.answer = samePlaces && this.answer ? { ...this.answer, move: null } : null;
    this.coins = coins;
    this.page.changed();
    this.menu.value = known ? game : "";
    this.expression.value = game;
    this.rows.valueAsNumber = position.rows;
    this.cols.valueAsNumber = position.cols;
    part("game-typed").hidden = known !== undefined;
    part("coin-rows-field").hidden = dimensions === 1;
    part("coin-cols-name").textContent = dimensions === 1 ? "Coins" : "Columns";
    part("game-rules").textContent =
      `A move turns over ${known?.moves ?? `a set of coins that ${game} allows`}. The last of them ` +
      `(the ${dimensions === 1 ? "rightmost" : "bottom right one"}) must be live. Whoever cannot move loses.`;
    this.begin([]);
    this.page.work.run("Working out the values", async (ask) => {
      this.answer = await ask("solveCoins", { game, position });
      this.draw(position);
      this.tellValue(this.answer);
      const examples = part("game-examples");
      if (examples.firstChild) return;
      const listed = await ask("games", {});
      examples.append(...listed.examples.map((value) => make("option", { value })));
    });
  }

  private chooseGame(typed: string) {
    this.page.work.run("Reading the game", async (ask) => {
      const { name, dimensions } = await ask("game", { game: typed });
      const size = dimensions === this.coins.dimensions ? undefined : START_SIZES[dimensions];
      this.open({ game: name, dimensions, position: size ? filled(size, 1) : this.coins.position });
    });
  }

  private resize(size: Size) {
    this.open({ ...this.coins, position: resized(this.coins.position, size) });
  }

  private onCoin(index: number) {
    const position = this.turns.at(-1);
    const flipped = (grid: Grid) => withCell(grid, index, 1 - at(grid, index));
    if (!position) this.open({ ...this.coins, position: flipped(this.coins.position) });
    else if (!this.over && !this.thinking) {
      this.chosen = flipped(this.chosen);
      this.draw(position);
    }
  }

  private begin(turns: Grid[]) {
    this.turns = turns;
    this.chosen = filled(this.coins.position, 0);
    this.reply = null;
    this.over = this.thinking = false;
    this.draw(turns.at(-1) ?? this.coins.position);
  }

  /** The player's clicks wait until `task` has ended, in whatever way. */
  private think(task: (ask: Ask) => Promise<void>, headline = "That does not work") {
    const giveUp = (title: string, detail: string) => {
      this.thinking = false;
      say(title, detail, "bad");
    };
    this.thinking = true;
    this.page.work.run(
      "Thinking",
      async (ask) => {
        await task(ask);
        this.thinking = false;
      },
      {
        failed(error) {
          giveUp(headline, sentence(explain(error)));
        },
        cancelled() {
          giveUp("Cancelled", "It is your move.");
        },
      },
    );
  }

  private resume(turns: Grid[]) {
    if (turns.length === 0) return;
    this.begin(turns);
    this.think((ask) => this.playerMoves(ask, turns, null));
  }

  private playChosen() {
    const position = this.turns.at(-1);
    if (!position || this.thinking) return;
    const question = { game: this.coins.game, position, move: this.chosen };
    this.think(async (ask) => {
      await this.engineMoves(ask, (await ask("turnCoins", question)).position, this.turns);
    }, "That move is not allowed");
  }

  private async engineMoves(ask: Ask, position: Grid, turns: Grid[]) {
    const { game } = this.coins;
    const { move } = await ask("solveCoins", { game, position });
    if (move) {
      const after = await ask("turnCoins", { game, position, move });
      await this.playerMoves(ask, [...turns, after.position], move);
      return;
    }
    this.begin(this.turns);
    this.over = true;
    this.draw(position);
    say("You win", "The engine has no move left.", "good");
  }

  private async playerMoves(ask: Ask, turns: Grid[], reply: Grid | null) {
    const position = turns.at(-1) ?? this.coins.position;
    this.answer = await ask("solveCoins", { game: this.coins.game, position });
    this.begin(turns);
    this.reply = reply;
    this.over = this.answer.move === null;
    this.draw(position);
    const told = reply ? `The engine turned ${this.names(reply)}. ` : "";
    if (this.over) say("The engine wins", `${told}You have no move left.`, "bad");
    else say("Your move", `${told}Choose your coins, then turn them.`);
  }

  private showHint() {
    const position = this.turns.at(-1);
    if (!position || !this.answer?.move || this.thinking) return;
    this.chosen = this.answer.move;
    this.draw(position);
    const coins = this.names(this.chosen);
    if (this.answer.grundy !== "0") say("A winning move", `Turn ${coins}.`);
    else say("No move wins", `The engine wins from here. One move that is allowed: ${coins}.`);
  }

  private tellValue({ grundy, move }: CoinAnswer) {
    const value = `The values of the live coins XOR to ${grundy}.`;
    if (!move) say("No move is possible", "Make some coins live.");
    else if (grundy === "0") say("The second player wins", `${value} Every move loses.`);
    else say("The first player wins", `${value} A winning move turns ${this.names(move)}.`);
  }

  private names(move: Grid): string {
    const row = this.coins.dimensions === 1;
    const all = [...move.cells.keys()].filter((index) => at(move, index) > 0);
    if (all.length > NAMED_IN_MOVE) return `the ${all.length} marked coins`;
    if (!row) return all.map((index) => placeName(move, index)).join("; ");
    const numbers = new Intl.ListFormat("en-GB").format(all.map((index) => String(index + 1)));
    return `${all.length === 1 ? "coin" : "coins"} ${numbers}`;
  }

  private look(position: Grid, index: number): Look {
    const playing = this.turns.length > 0;
    const row = this.coins.dimensions === 1;
    const face = at(position, index) ? "live" : "dead";
    const value = this.answer?.values[index];
    const winning = this.answer?.grundy === "0" ? null : (this.answer?.move ?? null);
    const look: Look = {
      label: `${row ? `coin ${index + 1}` : placeName(position, index)}: ${face}`,
      style: `coin ${face}`,
      tag: row ? String(index + 1) : "",
    };
    if (value !== undefined) {
      look.label += `, value ${value}`;
      look.text = short(value);
      if (look.text.length > 2) look.style += " long";
    }
    if (at(playing ? this.chosen : winning, index)) {
      look.label += playing ? ", chosen" : ", in the winning move";
      look.style += " chosen";
    } else if (at(this.reply, index)) {
      look.label += ", turned by the engine";
      look.style += " turned";
    }
    return look;
  }

  private draw(position: Grid) {
    const playing = this.turns.length > 0;
    const { rows, cols } = position;
    this.view.show({ rows, cols, look: (index) => this.look(position, index) });
    part("coins-setup").hidden = playing;
    part("coins-playing").hidden = !playing;
    part("instruction").textContent = playing
      ? "Choose the coins of your move. Solid coins are live."
      : "Set the coins. Solid ones are live; the numbers are Grundy values.";
    enable(this.turn, !this.over && this.chosen.cells.includes(1));
    enable(this.hint, !this.over);
    enable(this.undo, this.turns.length > 1 || (this.over && this.reply === null));
  }
}
