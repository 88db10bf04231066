// Text reaches the page through textContent and attributes alone, never as markup.

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

export const part = (id: string) => byId(id, HTMLElement);
export const input = (id: string) => byId(id, HTMLInputElement);
export const select = (id: string) => byId(id, HTMLSelectElement);

export function button(id: string, onClick: () => void): HTMLButtonElement {
  const found = byId(id, HTMLButtonElement);
  found.addEventListener("click", () => {
    if (found.ariaDisabled !== "true") onClick();
  });
  return found;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(target: HTMLButtonElement, enabled: boolean) {
  target.ariaDisabled = String(!enabled);
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Calls `change` with each whole number within the field's limits, and explains any other. */
export function numberField(id: string, change: (value: number) => void): HTMLInputElement {
  const field = input(id);
  field.required = true;
  field.addEventListener("change", () => {
    if (field.reportValidity()) change(field.valueAsNumber);
  });
  return field;
}

/** A group of radio buttons, by their name. */
export class Choice {
  private readonly radios: HTMLInputElement[];

  constructor(name: string, change: (value: string) => void) {
    this.radios = [...document.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`)];
    for (const radio of this.radios) {
      radio.addEventListener("change", () => {
        change(radio.value);
      });
    }
  }

  get value(): string {
    return this.radios.find((radio) => radio.checked)?.value ?? "";
  }

  set value(value: string) {
    for (const radio of this.radios) radio.checked = radio.value === value;
  }
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
