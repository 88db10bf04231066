// Coins: set a position and see its values and a winning move, or play it against the engine.
import { at, marked, spell, tally, withCell } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { checkCoins } from "../link/read.ts";
import { LastAnswer } from "../memo.ts";
import {
  COIN_LIMITS,
  LONGEST_COIN_SIDE,
  coinFaults,
  coinMatchOf,
  coinsKey,
  gameOf,
  isKnown,
  isOnRow,
  startOf,
  withCoinMatch,
  withStart,
} from "../state/coins.ts";
import type { CoinsValue } from "../state/coins.ts";
import { advanced, isEnginesTurn, positionOf, takenBack } from "../state/match.ts";
import type { Match } from "../state/match.ts";
import { withTyped } from "../state/numbers.ts";
import { instruct, say } from "../view/answer_card.ts";
import { CoinsView, coinNames } from "../view/coins_view.ts";
import { make, part, put } from "../view/dom.ts";
import { Field } from "../view/field.ts";
import { GameMenu } from "../view/game_menu.ts";
import type { Pasted } from "../view/paste.ts";
import { failureOf } from "../words/failures.ts";
import { COIN_GAMES } from "../words/games.ts";
import type { Job } from "../work.ts";
import type { Ask, CoinAnswer } from "../worker/protocol.ts";
import { blameGame, showMatchButtons, tellMatch, tellValue } from "./match.ts";
import type { MatchListener } from "./match.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

const SIDES = ["length", "rows", "cols"] as const;

function describeGame({ facts }: CoinsValue): string {
  const moves =
    COIN_GAMES.find(({ game }) => game === facts.name)?.moves ??
    `a set of coins that ${facts.name} allows`;
  const last = facts.dimensions === 1 ? "rightmost" : "bottom right one";
  return `A move turns over ${moves}. The last of them (the ${last}) must be live. Whoever cannot move loses.`;
}

export class CoinsTab implements Tab, MatchListener {
  private readonly page: Page;
  private readonly answers = new LastAnswer<CoinAnswer>();
  private readonly view = new CoinsView((index) => {
    this.onCoin(index);
  });
  private readonly menu = new GameMenu("game", COIN_GAMES, (change, field) => {
    this.page.store.step("coins", { ...this.value, ...change }, field);
  });
  private readonly sides = SIDES.map(
    (name) =>
      new Field(`coin-${name}`, (text) => {
        this.page.store.step("coins", withTyped(this.value, name, text, COIN_LIMITS[name]), name);
      }),
  );

  constructor(page: Page) {
    this.page = page;
  }

  private get value(): CoinsValue {
    return this.page.store.values.coins;
  }

  begin(engineFirst: boolean) {
    // Text that was typed a moment ago may not have been read yet, and it decides the position.
    void this.page.work.finished().then(() => {
      const { value } = this;
      if (this.page.store.tab !== "coins" || !isKnown(value)) return;
      const match = { key: coinsKey(value), engineFirst, positions: [startOf(value)] };
      this.page.store.step("coins", withCoinMatch(value, match));
    });
  }

  move() {
    this.page.store.amend("coins", { ...this.value, stage: "offered" });
  }

  hint() {
    const move = this.answers.peek(this.question())?.move;
    if (move)
      this.page.store.amend("coins", { ...this.value, chosen: marked(move), stage: "hinted" });
  }

  undo() {
    const match = coinMatchOf(this.value);
    if (match) this.page.store.amend("coins", withCoinMatch(this.value, takenBack(match) ?? match));
  }

  end() {
    this.page.store.step("coins", withCoinMatch(this.value, null));
  }

  async paste(pasted: Pasted) {
    const text = gameOf(this.value);
    return this.page.work.aside(async (ask) => {
      const facts = { ...(await ask("game", { game: text })), text };
      const { board, flip, layers, notes } = await ask("read", {
        ...pasted,
        game: text,
        longestSide: LONGEST_COIN_SIDE,
      });
      if (flip || layers !== null) throw new Error("this is a lights puzzle, so paste it in Solve");
      checkCoins(facts, board);
      this.page.store.step(
        "coins",
        withStart({ ...this.value, facts, typos: {}, match: null }, board),
      );
      return notes;
    });
  }

  show(): Job | null {
    const { value } = this;
    const { facts, typos, stage } = value;
    const faults = coinFaults(value);
    const match = coinMatchOf(value);
    this.menu.show(value);
    SIDES.forEach((name, index) => {
      const field = this.sides[index];
      if (field) field.hidden = (name === "length") !== isOnRow(value);
      field?.show(typos[name] ?? value[name], faults.get(name));
    });
    put("game-rules", isKnown(value) ? describeGame(value) : "");
    showMatchButtons(match, faults.size === 0);
    const face = facts.live === "H" ? "heads (H)" : "tails (T)";
    instruct(
      match
        ? `Choose the coins of your move. Gold ones show ${face}, and are live.`
        : `Set the coins. Gold ones show ${face}, and are live. The numbers are Grundy values.`,
    );
    const meanwhile = () => {
      this.view.show(facts, this.position());
    };
    if (!isKnown(value)) {
      return {
        doing: "Reading the game",
        task: (ask) => this.readGame(ask),
        meanwhile,
        refused: (error) => {
          blameGame(this.menu, match, error);
        },
      };
    }
    this.menu.field.blame("");
    if (faults.size > 0) {
      meanwhile();
      askToMend(faults);
      return null;
    }
    if (!match)
      return { doing: "Working out the values", task: (ask) => this.drawValues(ask), meanwhile };
    const refused = (error: unknown) => {
      const [headline, line] = failureOf(error);
      say({
        headline: stage === "offered" ? "That move is not allowed" : headline,
        line,
        tone: "bad",
      });
    };
    const unanswered = () => {
      if (!this.answers.peek(this.question())) meanwhile();
    };
    return {
      doing: "Thinking",
      task: (ask) => this.play(ask, match),
      meanwhile: unanswered,
      refused,
    };
  }

  private position(): Grid {
    const match = coinMatchOf(this.value);
    return match ? positionOf(match) : startOf(this.value);
  }

  private question(): string {
    return `${gameOf(this.value)} ${spell(this.position())}`;
  }

  private onCoin(index: number) {
    const { value } = this;
    const match = coinMatchOf(value);
    if (!match) {
      const start = startOf(value);
      this.page.store.step(
        "coins",
        withStart({ ...value, match: null }, withCell(start, index, 1 - at(start, index))),
      );
    } else if (!isEnginesTurn(match) && this.answers.peek(this.question())?.move) {
      const others = value.chosen.filter((coin) => coin !== index);
      const chosen = others.length < value.chosen.length ? others : [...others, index];
      this.page.store.amend("coins", { ...value, chosen, stage: "choosing" });
    }
  }

  private async readGame(ask: Ask) {
    const text = gameOf(this.value);
    const facts = { ...(await ask("game", { game: text })), text };
    this.page.store.amend("coins", { ...this.value, facts });
  }

  private async solve(ask: Ask) {
    const { facts } = this.value;
    const position = this.position();
    const answer = await this.answers.get(this.question(), () =>
      ask("solveCoins", { game: facts.name, position }),
    );
    const coins = answer.move ? marked(answer.move) : [];
    const verdict = {
      grundy: answer.grundy,
      move: answer.move && `turn ${coinNames(facts, position, coins)}`,
    };
    return { answer, coins, verdict };
  }

  private async drawValues(ask: Ask) {
    const list = part("game-examples");
    if (!list.firstChild) {
      const { examples } = await ask("games", {});
      list.replaceChildren(...examples.map((value) => make("option", { value })));
    }
    const { answer, coins, verdict } = await this.solve(ask);
    const ringed = answer.grundy === "0" ? [] : coins;
    const setting = part("coins").contains(document.activeElement);
    this.view.show(this.value.facts, this.position(), {
      values: answer.values,
      ringed,
      ring: "in the winning move",
      reveal: setting ? [] : ringed,
    });
    tellValue(verdict, "live coins");
  }

  private async play(ask: Ask, match: Match<Grid>) {
    const { facts, chosen, stage } = this.value;
    const position = positionOf(match);
    const { answer, verdict } = await this.solve(ask);
    const turn = async (move: Grid) => {
      const after = await ask("turnCoins", { game: facts.name, position, move });
      this.page.store.amend("coins", withCoinMatch(this.value, advanced(match, after.position)));
    };
    if (answer.move && isEnginesTurn(match)) return turn(answer.move);
    const before = isEnginesTurn(match) ? undefined : match.positions.at(-2);
    const turned = before
      ? [...position.cells.keys()].filter((index) => at(before, index) !== at(position, index))
      : [];
    const reveal = stage === "hinted" ? chosen : chosen.length === 0 ? turned : [];
    this.view.show(facts, position, {
      values: answer.values,
      ringed: chosen,
      ring: "chosen",
      turned,
      reveal,
    });
    showMatchButtons(match, answer.move !== null, chosen.length > 0);
    if (stage === "offered") return turn(tally(position, chosen, 2));
    tellMatch(
      match,
      verdict,
      before ? `turned ${coinNames(facts, position, turned)}` : null,
      stage === "hinted",
    );
  }
}
