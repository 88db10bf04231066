// The fields in which each button has its name, and its lights are listed.
import { MOST_BUTTONS } from "../puzzle/puzzle.ts";
import { withButton } from "../state/edits.ts";
import type { Faults } from "../state/numbers.ts";
import type { ListedButton, Setup } from "../state/setup.ts";
import { button, enable, make, part } from "./dom.ts";
import { Field } from "./field.ts";

export interface ButtonListener {
  /** `field` names the one that is being typed in. */
  edit(change: (setup: Setup) => Setup, field?: string): void;
  teach(index: number): void;
}

interface Line {
  item: HTMLElement;
  name: HTMLInputElement;
  steps: Field;
  teach: HTMLButtonElement;
  remove: HTMLButtonElement;
}

export class ButtonList {
  private readonly listener: ButtonListener;
  /** Lines are kept and refilled, so that the keyboard's focus stays. */
  private readonly lines: Line[] = [];

  constructor(listener: ButtonListener) {
    this.listener = listener;
    button("add-button", () => {
      const added = { name: "", text: "1", locked: false };
      listener.edit((setup) => ({ ...setup, buttons: [...setup.buttons, added] }));
      this.lines.at(-1)?.steps.element.select();
    });
  }

  show(buttons: readonly ListedButton[], faults: Faults, teaches: boolean) {
    for (const { item } of this.lines.splice(buttons.length)) item.remove();
    buttons.forEach((own, index) => {
      const { name, steps, teach, remove } = (this.lines[index] ??= this.addLine(index));
      if (name.value !== own.name) name.value = own.name;
      steps.show(own.text, faults.get(`button-${index}`));
      teach.hidden = !teaches;
      remove.disabled = buttons.length === 1;
    });
    enable("add-button", buttons.length < MOST_BUTTONS);
  }

  private addLine(index: number): Line {
    const { listener } = this;
    const [id, own] = [`button-${index}`, `button ${index + 1}`];
    const element = make("input", { id });
    const name = make("input", { ariaLabel: `Name of ${own}`, placeholder: "Name" });
    const teach = make("button", { type: "button", ariaLabel: `Teach ${own}` }, "Teach…");
    const remove = make("button", { type: "button", ariaLabel: `Remove ${own}` }, "×");
    const label = make("label", {}, `Button ${index + 1} changes`, element);
    const item = make("li", {}, label, make("div", { className: "fields" }, name, teach, remove));
    const steps = new Field(element, (text) => {
      listener.edit((setup) => withButton(setup, index, { text }), id);
    });
    name.addEventListener("input", () => {
      listener.edit((setup) => withButton(setup, index, { name: name.value }), `${id}-name`);
    });
    teach.addEventListener("click", () => {
      listener.teach(index);
    });
    remove.addEventListener("click", () => {
      part("add-button").focus();
      listener.edit((setup) => ({
        ...setup,
        buttons: setup.buttons.filter((_, other) => other !== index),
      }));
    });
    part("button-list").append(item);
    return { item, name, steps, teach, remove };
  }
}
