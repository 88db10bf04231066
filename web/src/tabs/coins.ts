// Coins: a row or a grid of coins, and the game that turns them.
import { at, spell, withCell } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import { checkCoins } from "../link/read.ts";
import { COIN_LIMITS, LONGEST_COIN_SIDE, coinFaults, coinsKey, isKnown } from "../state/coins.ts";
import { isOnRow, startOf, withFacts, withStart } from "../state/coins.ts";
import type { CoinMove, CoinsValue } from "../state/coins.ts";
import { gameOf } from "../state/match.ts";
import { withTyped } from "../state/numbers.ts";
import type { Faults } from "../state/numbers.ts";
import { CoinsView, coinNames } from "../view/coins_view.ts";
import { make, part } from "../view/dom.ts";
import { Field } from "../view/field.ts";
import type { Pasted } from "../dialogs/paste.ts";
import { COIN_GAMES } from "../words/games.ts";
import type { Ask, GameAnswer, GameFacts } from "../worker/protocol.ts";
import { GameTab } from "./game.ts";
import type { Marks, Setting } from "./game.ts";
import type { Page } from "./tab.ts";

type CoinAnswer = GameAnswer<CoinMove>;

function describeGame({ name, dimensions }: GameFacts): string {
  const moves =
    COIN_GAMES.find(({ game }) => game === name)?.moves ?? `a set of coins that ${name} allows`;
  const last = dimensions === 1 ? "rightmost" : "bottom right one";
  return `A move turns over ${moves}, and the ${last} must be gold.`;
}

export class CoinsTab extends GameTab<CoinsValue, Grid, CoinMove, CoinAnswer> {
  protected readonly words = { verb: "turn", past: "turned", things: "live coins" };
  private readonly view = new CoinsView((index) => {
    this.onCoin(index);
  });
  private readonly sides = (["length", "rows", "cols"] as const).map((name) => ({
    name,
    field: new Field(`coin-${name}`, (text) => {
      this.edit(withTyped(this.value, name, text, COIN_LIMITS[name]), name);
    }),
  }));

  constructor(page: Page) {
    super(page, "coins", "game", COIN_GAMES);
  }

  async paste(pasted: Pasted): Promise<string[]> {
    const game = gameOf(this.value);
    return this.page.work.aside(async (ask) => {
      const value = await this.read(ask, game);
      const question = { ...pasted, game, longestSide: LONGEST_COIN_SIDE };
      const { board, flip, layers, notes } = await ask("read", question);
      if (flip || layers !== null) throw new Error("this is a lights puzzle, so paste it in Solve");
      checkCoins(value.facts, board);
      this.edit(withStart({ ...value, typos: {}, match: null }, board));
      return notes;
    });
  }

  protected setting(): Setting<Grid> {
    const { value } = this;
    const live = `Gold ones show ${value.facts.live === "H" ? "heads (H)" : "tails (T)"}, and are live.`;
    return {
      key: coinsKey(value),
      start: startOf(value),
      faults: coinFaults(value),
      isRead: isKnown(value),
      rules: describeGame(value.facts),
      instructions: [
        `Set the coins. ${live} Under each are its face and its value.`,
        `Choose the coins of your move. ${live}`,
      ],
    };
  }

  protected showFields(faults: Faults) {
    const { value } = this;
    for (const { name, field } of this.sides) {
      field.hidden = (name === "length") !== isOnRow(value);
      field.show(value.typos[name] ?? value[name], faults.get(name));
    }
  }

  protected async read(ask: Ask, game: string): Promise<CoinsValue> {
    const facts = await ask("game", { game });
    return withFacts(this.value, { ...facts, text: game });
  }

  protected spell(position: Grid): string {
    return spell(position);
  }

  protected async solve(ask: Ask, position: Grid): Promise<CoinAnswer> {
    const list = part("game-examples");
    if (!list.firstChild) {
      const { examples } = await ask("games", {});
      list.replaceChildren(...examples.map((value) => make("option", { value })));
    }
    return ask("solveCoins", { game: this.value.facts.name, position });
  }

  protected async after(ask: Ask, position: Grid, move: CoinMove): Promise<Grid> {
    return (await ask("turnCoins", { game: this.value.facts.name, position, move })).position;
  }

  protected between(before: Grid, after: Grid): CoinMove {
    return [...after.cells.keys()].filter((index) => at(before, index) !== at(after, index));
  }

  protected describe(position: Grid, move: CoinMove): string {
    return coinNames(this.value.facts, position, move);
  }

  protected draw(position: Grid, marks: Marks<CoinMove, CoinAnswer>) {
    this.view.show(this.value.facts, position, marks);
  }

  private onCoin(index: number) {
    const { value } = this;
    if (!this.match()) {
      const start = startOf(value);
      this.edit(withStart({ ...value, match: null }, withCell(start, index, 1 - at(start, index))));
    } else if (this.isPlayersTurn()) {
      const before = value.chosen ?? [];
      const coins = before.includes(index)
        ? before.filter((coin) => coin !== index)
        : [...before, index];
      this.amend({ ...value, chosen: coins.length > 0 ? coins : null });
    }
  }
}
