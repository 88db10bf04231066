// The one place where the state changes. An entry of the browser's history holds one tab's value,
// so going back never takes away what was done in another tab.
import { packedLink, plainLink } from "../link/write.ts";
import { FORMAT, restoreAll, save, textOf, valueOf } from "./saved.ts";
import { TAB_NAMES, sceneOf } from "./state.ts";
import type { TabName, Values } from "./state.ts";

/** Browsers refuse a hundred or so changes of address within some seconds. */
const RETRY_MS = 1000;

interface Entry {
  format: number;
  tab: TabName;
  text: string;
}

export interface StoreListener {
  changed(): void;
  /** The address holds a link that the user brought. */
  brought(link: string): void;
  /** The browser would not store a tab's value. */
  unsaved(): void;
}

export class Store {
  tab: TabName;
  values: Values;
  private readonly listener: StoreListener;
  /** The field whose typing made the present entry. */
  private field: string | null = null;
  private owesEntry = false;
  private timer: number | undefined;
  private writes = 0;

  constructor(listener: StoreListener) {
    this.listener = listener;
    ({ tab: this.tab, values: this.values } = restoreAll());
    addEventListener("popstate", () => {
      this.followHistory();
    });
  }

  /** Takes up the present entry of the history. */
  followHistory() {
    this.forgetWrites();
    this.owesEntry = false;
    this.field = null;
    const entry = history.state as Partial<Entry> | null;
    const tab = entry?.format === FORMAT ? TAB_NAMES.find((name) => name === entry.tab) : undefined;
    const value = tab && valueOf(tab, entry?.text ?? null);
    if (value) {
      this.take(tab, value);
      this.listener.changed();
    } else if (location.hash.length > 1) this.listener.brought(location.hash.slice(1));
    else this.amend(this.tab, this.values[this.tab], "");
  }

  /** Whether a step from `field` would join the last. */
  continues(field?: string): boolean {
    return field === this.field;
  }

  /** A change that Back undoes. Those from one `field`, one after another, make one step. */
  step<T extends TabName>(tab: T, value: Values[T], field?: string) {
    if (tab === this.tab && value === this.values[tab]) return;
    this.owesEntry ||= !this.continues(field);
    this.field = field ?? null;
    this.amend(tab, value);
  }

  /** The next key typed begins a step of its own. */
  endTyping() {
    this.field = null;
  }

  /** A change within the present step, such as a move. `link` stands in for the value's own. */
  amend<T extends TabName>(tab: T, value: Values[T], link?: string) {
    this.take(tab, value);
    this.writeEntry(link);
    this.listener.changed();
  }

  private take<T extends TabName>(tab: T, value: Values[T]) {
    const changed = value !== this.values[tab];
    this.tab = tab;
    this.values = { ...this.values, [tab]: value };
    save("tab", tab);
    if (changed && !save(tab, textOf(value))) this.listener.unsaved();
  }

  private forgetWrites() {
    clearTimeout(this.timer);
    return ++this.writes;
  }

  private writeEntry(given?: string) {
    const write = this.forgetWrites();
    const { tab } = this;
    const scene = sceneOf(tab, this.values[tab]);
    const link = given ?? (scene ? plainLink(scene) : "");
    const entry: Entry = { format: FORMAT, tab, text: textOf(this.values[tab]) };
    const address = location.pathname + location.search + (link ? `#${link}` : "");
    let refused = false;
    try {
      history[this.owesEntry ? "pushState" : "replaceState"](entry, "", address);
    } catch {
      refused = true;
    }
    // Chromium refuses in silence.
    if (refused || (history.state as Entry | null)?.text !== entry.text) {
      this.timer = window.setTimeout(() => {
        this.writeEntry(given);
      }, RETRY_MS);
      return;
    }
    this.owesEntry = false;
    if (link !== null || !scene) return;
    void packedLink(scene).then((packed) => {
      if (write === this.writes) this.writeEntry(packed);
    });
  }
}
