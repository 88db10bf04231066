// A row or a grid of coins.
import { at } from "../puzzle/grid.ts";
import type { Grid } from "../puzzle/grid.ts";
import type { CoinMove } from "../state/coins.ts";
import type { Marks } from "../tabs/game.ts";
import { placeName } from "../words/lights.ts";
import { listed } from "../words/plain.ts";
import type { GameAnswer, GameFacts } from "../worker/protocol.ts";
import { part } from "./dom.ts";
import { GridView } from "./grid_view.ts";
import type { Look } from "./grid_view.ts";

/** With more characters, advice would take a third line on a phone, and move the buttons. */
const LONGEST_NAMES = 42;

/** As much of a Grundy value as fits under a coin. */
function short(value: string): string {
  if (value.length <= 3) return value;
  const binary = BigInt(value).toString(2);
  if (!/^10*$/.test(binary)) return `${value.slice(0, 2)}…`;
  return `2${String(binary.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit))}`;
}

/** What a coin bears, and advice calls it: "3" on a row, and "2·3" for row 2, column 3. */
function numberOf({ dimensions }: GameFacts, { cols }: Grid, index: number): string {
  return dimensions === 1
    ? `${index + 1}`
    : `${Math.floor(index / cols) + 1}·${(index % cols) + 1}`;
}

export function coinNames(facts: GameFacts, position: Grid, coins: CoinMove): string {
  const numbers = listed(coins.map((index) => numberOf(facts, position, index)));
  if (numbers.length > LONGEST_NAMES) return `the ${coins.length} marked coins`;
  return `${coins.length === 1 ? "coin" : "coins"} ${numbers}`;
}

export class CoinsView {
  private readonly view: GridView;

  constructor(onCoin: (index: number) => void) {
    this.view = new GridView(part("coins"), "Coins", onCoin);
  }

  show(facts: GameFacts, position: Grid, marks: Marks<CoinMove, GameAnswer<CoinMove>>) {
    const { answer, playing } = marks;
    const rings = [
      {
        coins: new Set(marks.best),
        style: playing ? "hinted" : "chosen",
        words: playing ? "hinted" : "in the winning move",
      },
      { coins: new Set(marks.chosen), style: "chosen", words: "chosen" },
      { coins: new Set(marks.reply), style: "turned", words: "turned by the engine" },
    ];
    const look = (index: number): Look => {
      const state = at(position, index) ? "live" : "dead";
      const face = (state === "live") === (facts.live === "H") ? "H" : "T";
      const value = answer?.values[index];
      const own = rings.filter(({ coins }) => coins.has(index));
      const text = numberOf(facts, position, index);
      const place = facts.dimensions === 1 ? `coin ${text}` : placeName(position, index);
      const told = [state, face === "H" ? "heads" : "tails", value && `value ${value}`];
      return {
        label: `${place}: ${[...told, ...own.map(({ words }) => words)].filter(Boolean).join(", ")}`,
        style: [
          "coin",
          state,
          text.length > 2 ? "long" : "",
          ...own.map(({ style }) => style),
        ].join(" "),
        text,
        tag: value ? `${face} ${short(value)}` : face,
      };
    };
    // A wide board stays where it is being tapped.
    const isTapped = marks.chosen ?? (!playing && part("coins").contains(document.activeElement));
    const reveal = isTapped ? [] : (marks.best ?? marks.reply ?? []);
    this.view.show({ rows: position.rows, cols: position.cols, look, reveal });
  }
}
