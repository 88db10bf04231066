// Heaps: their sizes, and the game that takes from them.
import {
  afterMove,
  heapFaults,
  heapsKey,
  isAccepted,
  moveBetween,
  readHeaps,
} from "../state/heaps.ts";
import type { HeapMove, Heaps, HeapsValue } from "../state/heaps.ts";
import { gameOf } from "../state/match.ts";
import type { Faults } from "../state/numbers.ts";
import { say } from "../view/answer_card.ts";
import { Field } from "../view/field.ts";
import { HeapsView, sizesOf } from "../view/heaps_view.ts";
import { HEAP_GAMES } from "../words/games.ts";
import type { Ask, HeapAnswer } from "../worker/protocol.ts";
import { GameTab } from "./game.ts";
import type { Marks, Setting } from "./game.ts";
import type { Page } from "./tab.ts";

export class HeapsTab extends GameTab<HeapsValue, Heaps, HeapMove, HeapAnswer> {
  protected readonly words = { verb: "take", past: "took", things: "heaps" };
  private readonly view = new HeapsView({
    onHeap: (heap) => {
      if (this.isPlayersTurn()) this.pick(heap);
    },
    onLeaves: (leaves) => {
      const move = this.pending();
      if (move) this.amend({ ...this.value, chosen: { heap: move.heap, leaves } });
    },
  });
  private readonly sizes = new Field("heap-sizes", (sizes) => {
    this.edit({ ...this.value, sizes }, "sizes");
  });

  constructor(page: Page) {
    super(page, "heaps", "heap-game", HEAP_GAMES);
  }

  protected setting(): Setting<Heaps> {
    const { value } = this;
    const moves =
      HEAP_GAMES.find(({ game }) => game === gameOf(value))?.moves ??
      "replaces one heap by smaller ones, as the game allows";
    return {
      key: heapsKey(value),
      start: readHeaps(value.sizes) ?? [],
      faults: heapFaults(value),
      isRead: isAccepted(value),
      rules: `A move ${moves}.`,
      instructions: [
        "Type the heaps’ sizes below. A marked heap shows a winning move.",
        "Pick a heap, and what to leave of it.",
      ],
    };
  }

  protected showFields(faults: Faults) {
    this.sizes.show(this.value.sizes, faults.get("sizes"));
  }

  protected async read(ask: Ask, game: string): Promise<HeapsValue> {
    await ask("heapMoves", { game, size: 0 });
    return { ...this.value, accepted: game };
  }

  protected spell(heaps: Heaps): string {
    return String(heaps);
  }

  protected solve(ask: Ask, heaps: Heaps): Promise<HeapAnswer> {
    return ask("solveHeaps", { game: gameOf(this.value), heaps });
  }

  protected after(_ask: Ask, heaps: Heaps, move: HeapMove): Promise<Heaps> {
    return Promise.resolve(afterMove(heaps, move));
  }

  protected between(before: Heaps, after: Heaps): HeapMove {
    return moveBetween(before, after);
  }

  protected describe(heaps: Heaps, { heap, leaves }: HeapMove): string {
    return `heap ${heap + 1} from ${heaps[heap] ?? 0} to ${sizesOf(leaves)}`;
  }

  protected draw(heaps: Heaps, marks: Marks<HeapMove, HeapAnswer>) {
    this.view.show(heaps, marks);
  }

  /** The heap of a hint, or one that is already picked, keeps its move. */
  private pick(heap: number) {
    const answer = this.answer();
    const known = [this.value.chosen, this.value.hinted ? answer?.move : null];
    const leaves = known.find((move) => move?.heap === heap)?.leaves ?? answer?.options[heap]?.[0];
    if (leaves) this.amend({ ...this.value, chosen: { heap, leaves } });
    else say({ headline: "Your move", line: `Heap ${heap + 1} has no move. Pick another.` });
  }
}
