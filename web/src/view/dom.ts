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
    if (found.getAttribute("aria-disabled") !== "true") onClick();
  });
  return found;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(id: string, enabled: boolean) {
  part(id).setAttribute("aria-disabled", String(!enabled));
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

export function put(id: string, text: string) {
  // A screen reader would repeat text that is only written again.
  if (part(id).textContent !== text) part(id).textContent = text;
}

const isShown = (element: Element) => element.getClientRects().length > 0;

/** If `change` takes away the control in focus, the answer card gets it, and not the page's top. */
export function keepingFocus(change: () => void) {
  const before = document.activeElement;
  change();
  if (!before || before === document.body || isShown(before)) return;
  if (document.activeElement !== before && document.activeElement !== document.body) return;
  const main = [...part("answer").querySelectorAll<HTMLElement>(".primary")].find(isShown);
  (main ?? part("answer")).focus({ preventScroll: true });
}

/** Calls `change` with each choice from a menu. */
export function menu(id: string, change: (value: string) => void): HTMLSelectElement {
  const found = select(id);
  found.addEventListener("change", () => {
    change(found.value);
  });
  return found;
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
