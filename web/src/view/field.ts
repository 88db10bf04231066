// A field whose text is part of the state. Each key counts at once, so a tap finds nothing pending.
import { input, make } from "./dom.ts";

export class Field {
  readonly element: HTMLInputElement;
  private readonly fault: HTMLElement;

  /** `element` lies in a label, which lies alone in a box that the fault joins. */
  constructor(element: HTMLInputElement | string, typed: (text: string) => void) {
    const field = (this.element = typeof element === "string" ? input(element) : element);
    this.fault = make("p", { id: `${field.id}-fault`, className: "fault", role: "alert" });
    field.closest("label")?.after(this.fault);
    Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    field.setAttribute("aria-describedby", this.fault.id);
    field.addEventListener("input", () => {
      typed(field.value);
    });
  }

  /** Text that only spells a number in another way, such as "05", is left as it is. */
  show(value: string | number, fault = "") {
    const { element } = this;
    const spellsIt =
      typeof value === "number" &&
      /^\s*\d+\s*$/.test(element.value) &&
      Number(element.value) === value;
    if (element.value !== String(value) && !spellsIt) element.value = String(value);
    this.blame(fault);
  }

  blame(fault: string) {
    if (this.fault.textContent === fault) return;
    this.fault.textContent = fault;
    this.element.setAttribute("aria-invalid", String(fault !== ""));
    if (fault) this.element.closest("details")?.setAttribute("open", "");
  }

  set hidden(hidden: boolean) {
    if (this.fault.parentElement) this.fault.parentElement.hidden = hidden;
  }
}
