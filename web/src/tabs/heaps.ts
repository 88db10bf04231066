// Heaps: type a position and see its values and a winning move, or play it against the engine.
import { LastAnswer } from "../memo.ts";
import {
  afterMove,
  heapFaults,
  heapGameOf,
  heapMatchOf,
  heapsKey,
  moveBetween,
  readHeaps,
  withHeapMatch,
} from "../state/heaps.ts";
import type { HeapMove, Heaps, HeapsValue } from "../state/heaps.ts";
import { advanced, isEnginesTurn, positionOf, takenBack } from "../state/match.ts";
import type { Match } from "../state/match.ts";
import { instruct, say } from "../view/answer_card.ts";
import { menu, part, put } from "../view/dom.ts";
import { Field } from "../view/field.ts";
import { GameMenu } from "../view/game_menu.ts";
import { HeapsView } from "../view/heaps_view.ts";
import { HEAP_GAMES } from "../words/games.ts";
import type { Job } from "../work.ts";
import type { Ask, HeapAnswer } from "../worker/protocol.ts";
import { blameGame, showMatchButtons, tellMatch, tellValue } from "./match.ts";
import type { MatchListener } from "./match.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

const sizesOf = (leaves: Heaps) => leaves.join(" + ") || "0";

/** As in "heap 2 from 7 to 2 + 4". */
const describe = (heaps: Heaps, { heap, leaves }: HeapMove) =>
  `heap ${heap + 1} from ${heaps[heap] ?? 0} to ${sizesOf(leaves)}`;

const sum = (leaves: Heaps) => leaves.reduce((total, size) => total + size, 0);

export class HeapsTab implements Tab, MatchListener {
  private readonly page: Page;
  private readonly answers = new LastAnswer<HeapAnswer>();
  /** The move on show, and the value that it was drawn for. */
  private drawn: { value: HeapsValue; move: HeapMove | null } | null = null;
  private readonly view = new HeapsView((heap) => {
    const match = heapMatchOf(this.value);
    if (match && !isEnginesTurn(match)) this.choose({ heap, leaves: null });
  });
  private readonly menu = new GameMenu("heap-game", HEAP_GAMES, (change, field) => {
    this.page.store.step("heaps", { ...this.value, ...change }, field);
  });
  private readonly sizes = new Field("heap-sizes", (sizes) => {
    this.page.store.step("heaps", { ...this.value, sizes }, "sizes");
  });
  private readonly leaves = menu("heap-leaves", (sizes) => {
    const { chosen } = this.value;
    if (chosen)
      this.choose({ heap: chosen.heap, leaves: sizes.split(" + ").map(Number).filter(Boolean) });
  });

  constructor(page: Page) {
    this.page = page;
  }

  private get value(): HeapsValue {
    return this.page.store.values.heaps;
  }

  begin(engineFirst: boolean) {
    const start = readHeaps(this.value.sizes);
    const match = start && { key: heapsKey(this.value), engineFirst, positions: [start] };
    this.page.store.step("heaps", withHeapMatch(this.value, match));
  }

  move() {
    const match = heapMatchOf(this.value);
    if (match && this.drawn?.value === this.value && this.drawn.move)
      this.advance(match, this.drawn.move);
  }

  hint() {
    const move = this.answers.peek(this.question())?.move;
    if (move) this.choose(move, true);
  }

  undo() {
    const match = heapMatchOf(this.value);
    if (match) this.page.store.amend("heaps", withHeapMatch(this.value, takenBack(match) ?? match));
  }

  end() {
    this.page.store.step("heaps", withHeapMatch(this.value, null));
  }

  show(): Job | null {
    const { value } = this;
    const faults = heapFaults(value);
    const match = heapMatchOf(value);
    const game = heapGameOf(value);
    const moves =
      HEAP_GAMES.find((entry) => entry.game === game)?.moves ??
      "replaces one heap by smaller ones, as the game allows";
    this.menu.show(value);
    this.sizes.show(value.sizes, faults.get("sizes"));
    put("heap-rules", `A move ${moves}. Whoever cannot move loses.`);
    showMatchButtons(match, faults.size === 0);
    if (!match || !value.chosen) part("heap-move").hidden = true;
    instruct(
      match
        ? `Pick a heap, and what to leave of it. A move ${moves}.`
        : "Type the heaps’ sizes below.",
    );
    const meanwhile = () => {
      this.view.show(this.position());
    };
    if (faults.size > 0) {
      meanwhile();
      askToMend(faults);
      return null;
    }
    const task = async (ask: Ask) => {
      if (value.choice || value.accepted === game)
        return match ? this.play(ask, match) : this.drawValues(ask);
      await ask("heapMoves", { game, size: 0 });
      this.page.store.amend("heaps", { ...this.value, accepted: game });
    };
    return {
      doing: "Thinking",
      task,
      meanwhile,
      refused: (error) => {
        blameGame(this.menu, match, error);
      },
    };
  }

  private position(): Heaps {
    const match = heapMatchOf(this.value);
    return match ? positionOf(match) : (readHeaps(this.value.sizes) ?? []);
  }

  private question(): string {
    return `${heapGameOf(this.value)} ${String(this.position())}`;
  }

  private choose(chosen: HeapsValue["chosen"], hinted = false) {
    this.page.store.amend("heaps", { ...this.value, chosen, hinted });
  }

  private advance(match: Match<Heaps>, move: HeapMove) {
    this.page.store.amend(
      "heaps",
      withHeapMatch(this.value, advanced(match, afterMove(positionOf(match), move))),
    );
  }

  private async solve(ask: Ask) {
    const [game, heaps] = [heapGameOf(this.value), this.position()];
    const answer = await this.answers.get(this.question(), () =>
      ask("solveHeaps", { game, heaps }),
    );
    this.menu.field.blame("");
    return {
      answer,
      verdict: {
        grundy: answer.grundy,
        move: answer.move && `take ${describe(heaps, answer.move)}`,
      },
    };
  }

  private async drawValues(ask: Ask) {
    const { answer, verdict } = await this.solve(ask);
    this.view.show(this.position(), {
      values: answer.values,
      move: answer.grundy === "0" ? null : answer.move,
    });
    if (answer.grundy !== "0")
      instruct("Type the heaps’ sizes below. The marked heap shows a winning move.");
    tellValue(verdict, "heaps");
  }

  private async play(ask: Ask, match: Match<Heaps>) {
    const { value } = this;
    const { chosen } = value;
    const heaps = positionOf(match);
    const { answer, verdict } = await this.solve(ask);
    if (answer.move && isEnginesTurn(match)) {
      this.advance(match, answer.move);
      return;
    }
    const question = { game: heapGameOf(value), size: chosen ? (heaps[chosen.heap] ?? 0) : 0 };
    const options = (await ask("heapMoves", question)).moves.sort((a, b) => sum(b) - sum(a));
    const leaves = chosen?.leaves ?? options[0];
    const move = chosen && leaves ? { heap: chosen.heap, leaves } : null;
    this.drawn = { value, move };
    this.view.show(heaps, { values: answer.values, move, playing: answer.move !== null });
    this.showOptions(options, move);
    showMatchButtons(match, answer.move !== null, move !== null);
    const before = isEnginesTurn(match) ? undefined : match.positions.at(-2);
    tellMatch(
      match,
      verdict,
      before ? `took ${describe(before, moveBetween(before, heaps))}` : null,
      value.hinted,
    );
    if (answer.move && chosen && !move)
      say({ headline: "Your move", line: `Heap ${chosen.heap + 1} has no move. Pick another.` });
  }

  private showOptions(options: Heaps[], move: HeapMove | null) {
    part("heap-move").hidden = move === null;
    if (!move) return;
    const titles = [...new Set(options.map(sizesOf))];
    if (String(titles) !== String([...this.leaves.options].map(({ value }) => value))) {
      this.leaves.replaceChildren(...titles.map((title) => new Option(title, title)));
    }
    this.leaves.value = sizesOf(move.leaves);
    put("heap-move-name", `Of heap ${move.heap + 1}, leave`);
  }
}
