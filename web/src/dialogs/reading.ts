// The board that was read from a picture, with its doubts and what its colours stand for.
import { at } from "../puzzle/grid.ts";
import { boardOf, doubtsIn, withColorAt, withNextInCell } from "../state/screenshot.ts";
import type { Reading } from "../state/screenshot.ts";
import { placeName } from "../words/lights.ts";
import { counted } from "../words/plain.ts";
import { make, part, put } from "../view/dom.ts";
import { GridView } from "../view/grid_view.ts";
import { lightLook } from "../view/lights_view.ts";

function notesOn(reading: Reading): string {
  const { draft, states, saidBy } = reading;
  const doubts = doubtsIn(reading).length;
  const question = states === 2 ? "Which colour is lit?" : "Tap a colour to change its value.";
  const notes = [
    !draft.gridKnown && "Check that this is the whole board.",
    doubts > 0 && `Check the ${counted(doubts, "cell")} marked “?”.`,
    saidBy === "memory" && "The colours are as you set them before.",
    saidBy === "nobody" ? question : "Tap a cell to correct it.",
  ];
  return notes.filter(Boolean).join(" ");
}

export class ReadingView {
  private readonly change: (reading: Reading) => void;
  private reading: Reading | null = null;
  private readonly board = new GridView(part("picture-board"), "What was read", (index) => {
    if (this.reading) this.change(withNextInCell(this.reading, index));
  });

  constructor(change: (reading: Reading) => void) {
    this.change = change;
  }

  show(reading: Reading) {
    const { states } = (this.reading = reading);
    const board = boardOf(reading);
    const doubts = new Set(doubtsIn(reading));
    put("picture-notes", notesOn(reading));
    part("picture-board").classList.toggle("unsure", reading.saidBy === "nobody");
    this.showColors(reading);
    this.board.show({
      rows: board.rows,
      cols: board.cols,
      cycling: states > 2,
      reveal: [...doubts],
      keepsCursor: true,
      shade: (index) => (doubts.has(index) ? "marked" : at(board, index) > 0 ? "lit" : "off"),
      look(index) {
        const look = lightLook(placeName(board, index), at(board, index), states);
        if (!doubts.has(index)) return look;
        return {
          ...look,
          label: `${look.label}, doubtful`,
          style: `${look.style} doubtful`,
          badge: "?",
        };
      },
    });
  }

  private choice(words: string, then: Reading, group?: number): HTMLButtonElement {
    const choice = make("button", { type: "button" }, words);
    if (group !== undefined) {
      const chip = make("span", { className: "chip" });
      chip.style.background = then.draft.colors[group] ?? "";
      choice.prepend(chip, " ");
      choice.ariaLabel = `Colour ${group + 1} ${words}`;
    }
    choice.addEventListener("click", () => {
      this.change(then);
    });
    return choice;
  }

  private choicesIn(reading: Reading): HTMLButtonElement[] {
    const { states, values, saidBy } = reading;
    const set = (words: string, group: number, value: number) =>
      this.choice(words, withColorAt(reading, group, value), group);
    if (states === 2 && saidBy === "nobody")
      return [set("is lit", 0, 1), values.length > 1 ? set("is lit", 1, 1) : set("is off", 0, 0)];
    if (states === 2)
      return values.map((value, group) => set(value ? "is lit" : "is off", group, 1 - value));
    // With more states one tap settles nothing, so the player says when all are right.
    const keptOpen = saidBy === "nobody" && { saidBy };
    const colors = values.map((value, group) => {
      const next = withColorAt(reading, group, (value + 1) % states);
      return this.choice(`is ${value}`, { ...next, ...keptOpen }, group);
    });
    if (keptOpen) colors.push(this.choice("These are right", { ...reading, saidBy: "player" }));
    return colors;
  }

  private showColors(reading: Reading) {
    const host = part("picture-colors");
    const focused = [...host.children].findIndex((child) => child === document.activeElement);
    const choices = this.choicesIn(reading);
    host.replaceChildren(...choices);
    if (focused >= 0) (choices[focused] ?? choices[0])?.focus();
  }
}
