// The one place where the state changes. Each tab has its value and the earlier ones that Undo goes
// back to, and all are stored at once.
import { restore, save } from "./storage.ts";
import { heldOf, textOf, withinLimits } from "./saved.ts";
import type { Held } from "./saved.ts";
import { FIRST_VALUES, TAB_NAMES, UNDOING } from "./state.ts";
import type { TabName, Values } from "./state.ts";

export const tabNamed = (name: unknown) => TAB_NAMES.find((tab) => tab === name);

export interface StoreListener {
  changed(): void;
  /** The browser would not store a tab's value. */
  unsaved(): void;
}

export class Store {
  tab = tabNamed(restore("tab")) ?? "solve";
  /** Of the tabs that were stored, or have been changed. */
  private readonly all: { [T in TabName]?: Held<T> } = {};
  private readonly listener: StoreListener;
  /** The field whose typing made the last edit. */
  private field: string | null = null;

  constructor(listener: StoreListener) {
    this.listener = listener;
    this.readStorage();
  }

  get values(): Values {
    const entries = TAB_NAMES.map((tab) => [tab, this.held(tab).value]);
    return Object.fromEntries(entries) as Values;
  }

  get canUndo(): boolean {
    return this.held(this.tab).earlier.length > 0;
  }

  hasWorkIn(tab: TabName): boolean {
    return tab in this.all;
  }

  readStorage() {
    for (const tab of TAB_NAMES) {
      const held = heldOf(tab, restore(tab));
      if (held) Object.assign(this.all, { [tab]: held });
    }
  }

  show(tab: TabName) {
    if (tab !== this.tab) this.endTyping();
    this.tab = tab;
    save("tab", tab);
    this.listener.changed();
  }

  /** A change that Undo takes back. Those from one `field`, one after another, are one edit. */
  edit<T extends TabName>(tab: T, value: Values[T], field?: string) {
    const old = this.held(tab);
    const isNew = value !== old.value && field !== this.field;
    this.field = field ?? null;
    const earlier = isNew
      ? withinLimits([...old.earlier, UNDOING[tab].remembered(old.value)])
      : old.earlier;
    this.commit(tab, { value, earlier });
  }

  /** A change that is no edit, such as a move. */
  amend<T extends TabName>(tab: T, value: Values[T]) {
    this.commit(tab, { ...this.held(tab), value });
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the parts
  undo<T extends TabName>(tab: T) {
    const { value, earlier } = this.held(tab);
    const last = earlier.at(-1);
    this.endTyping();
    if (last)
      this.commit(tab, {
        value: UNDOING[tab].recalled(value, last),
        earlier: earlier.slice(0, -1),
      });
  }

  /** The next key typed begins an edit of its own. */
  endTyping() {
    this.field = null;
  }

  private held<T extends TabName>(tab: T): Held<T> {
    return this.all[tab] ?? { value: FIRST_VALUES[tab], earlier: [] };
  }

  private commit<T extends TabName>(tab: T, held: Held<T>) {
    Object.assign(this.all, { [tab]: held });
    if (!save(tab, textOf(held))) this.listener.unsaved();
    this.show(tab);
  }
}
