// The fields in which each button's lights are listed.
import { MOST_BUTTONS } from "../puzzle.ts";
import type { Faults } from "../state/numbers.ts";
import type { ListedButton } from "../state/setup.ts";
import { button, enable, make, part } from "./dom.ts";
import { Field } from "./field.ts";

type Change = (buttons: readonly ListedButton[]) => readonly ListedButton[];

export class ButtonList {
  private readonly edit: (change: Change, field?: string) => void;
  /** Lines are kept and refilled, so that the keyboard's focus stays. */
  private readonly lines: { item: HTMLElement; field: Field; remove: HTMLButtonElement }[] = [];

  constructor(edit: (change: Change, field?: string) => void) {
    this.edit = edit;
    button("add-button", () => {
      edit((buttons) => [...buttons, { text: "1", locked: false }]);
      this.lines.at(-1)?.field.element.select();
    });
  }

  show(buttons: readonly ListedButton[], faults: Faults) {
    for (const { item } of this.lines.splice(buttons.length)) item.remove();
    while (this.lines.length < buttons.length) this.addLine(this.lines.length);
    this.lines.forEach(({ field, remove }, index) => {
      field.show(buttons[index]?.text ?? "", faults.get(`button-${index}`));
      remove.disabled = buttons.length === 1;
    });
    enable("add-button", buttons.length < MOST_BUTTONS);
  }

  private addLine(index: number) {
    const id = `button-${index}`;
    const element = make("input", { id });
    const remove = make("button", { type: "button", ariaLabel: `Remove button ${index + 1}` }, "×");
    const item = make("li", {}, make("label", {}, `Button ${index + 1} changes`, element), remove);
    const field = new Field(element, (text) => {
      this.edit(
        (buttons) => buttons.map((old, other) => (other === index ? { ...old, text } : old)),
        id,
      );
    });
    remove.addEventListener("click", () => {
      part("add-button").focus();
      this.edit((buttons) => buttons.filter((_, other) => other !== index));
    });
    part("button-list").append(item);
    this.lines.push({ item, field, remove });
  }
}
