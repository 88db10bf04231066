// A row or a grid of coins.
import { at } from "../grid.ts";
import type { Grid } from "../grid.ts";
import { placeName } from "../words/lights.ts";
import { listed } from "../words/plain.ts";
import type { GameFacts } from "../worker/protocol.ts";
import { part } from "./dom.ts";
import { GridView } from "./grid_view.ts";
import type { Look } from "./grid_view.ts";

const NAMED_IN_MOVE = 8;

export interface CoinMarks {
  /** Each lone coin's Grundy value. */
  values?: readonly string[] | undefined;
  ringed?: readonly number[];
  /** What a screen reader says of a ringed coin. */
  ring?: string;
  /** Those that the engine turned last. */
  turned?: readonly number[];
  reveal?: readonly number[];
}

/** As much of a Grundy value as fits on a coin. */
function short(value: string): string {
  if (value.length <= 4) return value;
  const binary = BigInt(value).toString(2);
  if (!/^10*$/.test(binary)) return `${value.slice(0, 3)}…`;
  return `2${String(binary.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit))}`;
}

export function coinNames(
  { dimensions }: GameFacts,
  position: Grid,
  coins: readonly number[],
): string {
  if (coins.length > NAMED_IN_MOVE) return `the ${coins.length} marked coins`;
  if (dimensions > 1) return coins.map((index) => placeName(position, index)).join("; ");
  return `${coins.length === 1 ? "coin" : "coins"} ${listed(coins.map((index) => index + 1))}`;
}

export class CoinsView {
  private readonly view: GridView;

  constructor(onCoin: (index: number) => void) {
    this.view = new GridView(part("coins"), "Coins", onCoin);
  }

  show(facts: GameFacts, position: Grid, marks: CoinMarks = {}) {
    const row = facts.dimensions === 1;
    const [ringed, turned] = [new Set(marks.ringed), new Set(marks.turned)];
    const look = (index: number): Look => {
      const state = at(position, index) ? "live" : "dead";
      const value = marks.values?.[index];
      const own: Look = {
        label: `${row ? `coin ${index + 1}` : placeName(position, index)}: ${state}`,
        style: `coin ${state}`,
        tag: row ? String(index + 1) : "",
      };
      if (value !== undefined) {
        own.label += `, value ${value}`;
        own.text = short(value);
        if (own.text.length > 2) own.style += " long";
      }
      if (ringed.has(index)) {
        own.label += `, ${marks.ring ?? ""}`;
        own.style += " chosen";
      } else if (turned.has(index)) {
        own.label += ", turned by the engine";
        own.style += " turned";
      }
      return own;
    };
    this.view.show({ rows: position.rows, cols: position.cols, look, reveal: marks.reveal ?? [] });
  }
}
