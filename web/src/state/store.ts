// The one place where the state changes. Each tab has its value and the earlier ones that Undo goes
// back to, and all are stored at once.
import { onSavedElsewhere, restore, save } from "./storage.ts";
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
  /** What another window stored last. This one overwrites it, so the next visit's Undo has it. */
  private readonly ofOtherWindows: Partial<Record<TabName, () => Held<TabName> | null>> = {};
  private readonly listener: StoreListener;
  /** The field whose typing made the last edit. */
  private field: string | null = null;

  constructor(listener: StoreListener) {
    this.listener = listener;
    this.readStorage();
    for (const tab of TAB_NAMES) {
      onSavedElsewhere(tab, (text) => {
        let held: Held<TabName> | null = null;
        this.ofOtherWindows[tab] = () => (held ??= heldOf(tab, text));
      });
    }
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

  /** `allowed` is asked first if that would end a game. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the parts
  async undo<T extends TabName>(tab: T, allowed: () => Promise<boolean | null>) {
    const { value: now, earlier } = this.held(tab);
    const last = earlier.at(-1);
    this.endTyping();
    if (!last) return;
    const value = UNDOING[tab].recalled(now, last);
    if (!UNDOING[tab].endsAGame(now, value) || (await allowed()))
      this.commit(tab, { value, earlier: earlier.slice(0, -1) });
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
    const text = textOf(held);
    const others = this.ofOtherWindows[tab]?.();
    const shared = others ? textOf({ ...held, earlier: [...held.earlier, others.value] }) : text;
    if (!save(tab, text, shared)) this.listener.unsaved();
    this.show(tab);
  }
}
