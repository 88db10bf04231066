// The one place where the state changes. Each tab has its latest value, which is stored. An entry of
// the browser's history holds one tab's value at one step. Going back only shows that: it becomes
// the latest when the user acts on it.
import { packedLink, plainLink } from "../link/write.ts";
import { FORMAT, restore, save, textOf, valueOf } from "./saved.ts";
import { FIRST_VALUES, TAB_NAMES, sceneOf } from "./state.ts";
import type { TabName, Values } from "./state.ts";

/** Browsers refuse a hundred or so changes of address within some seconds. */
const RETRY_MS = 1000;

interface Entry {
  format: number;
  tab: TabName;
  step: string;
  text: string;
}

/** A tab's value, and the name of the step that it is within. A move changes only the value. */
interface Held {
  readonly value: Values[TabName];
  readonly step: string;
}

const newStep = () => Math.random().toString(36).slice(2);
const tabNamed = (name: unknown) => TAB_NAMES.find((tab) => tab === name);

function restored(tab: TabName): Held {
  const value = valueOf(tab, restore(tab));
  return value
    ? { value, step: restore(`${tab}.step`) ?? "" }
    : { value: FIRST_VALUES[tab], step: "" };
}

export interface StoreListener {
  changed(): void;
  /** The address holds a link that the user brought. */
  brought(link: string): void;
  /** The browser would not store a tab's value. */
  unsaved(): void;
}

export class Store {
  tab = tabNamed(restore("tab")) ?? "solve";
  private readonly latest = new Map(TAB_NAMES.map((tab) => [tab, restored(tab)]));
  /** What an entry from the past shows, in place of this tab's latest. */
  private past: Held | null = null;
  private readonly listener: StoreListener;
  /** The field whose typing made the present entry. */
  private field: string | null = null;
  private owesEntry = false;
  private timer: number | undefined;
  private writes = 0;

  constructor(listener: StoreListener) {
    this.listener = listener;
    addEventListener("popstate", () => {
      this.followHistory();
    });
  }

  get values(): Values {
    const entries = TAB_NAMES.map((tab) => [tab, this.held(tab).value]);
    return Object.fromEntries(entries) as Values;
  }

  /** Takes up the present entry of the history. */
  followHistory() {
    this.forgetWrites();
    this.owesEntry = false;
    this.field = null;
    this.past = null;
    const entry = history.state as Partial<Entry> | null;
    const tab = entry?.format === FORMAT ? tabNamed(entry.tab) : undefined;
    const value = tab && valueOf(tab, entry?.text ?? null);
    if (value) {
      const step = entry?.step ?? "";
      this.tab = tab;
      if (step !== this.held(tab).step) this.past = { value, step };
      // The latest may have moved on from the entry, and the address follows it.
      this.writeEntry();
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
    const isNew = this.owesEntry && value !== this.values[tab];
    this.commit(tab, { value, step: isNew ? newStep() : this.held(tab).step });
  }

  /** The next key typed begins a step of its own. */
  endTyping() {
    this.field = null;
  }

  /** A change within the present step, such as a move. `link` stands in for the value's own. */
  amend<T extends TabName>(tab: T, value: Values[T], link?: string) {
    this.commit(tab, { value, step: this.held(tab).step }, link);
  }

  /** Takes the value of a link that the user brought, for which the browser has made an entry. */
  arrive<T extends TabName>(tab: T, value: Values[T]) {
    this.commit(tab, { value, step: value === this.values[tab] ? this.held(tab).step : newStep() });
  }

  private held(tab: TabName): Held {
    return (tab === this.tab ? this.past : null) ?? this.latest.get(tab) ?? restored(tab);
  }

  private commit(tab: TabName, held: Held, link?: string) {
    if (this.past && tab !== this.tab) this.keep(this.tab, this.past);
    this.past = null;
    this.tab = tab;
    save("tab", tab);
    this.keep(tab, held);
    this.writeEntry(link);
    this.listener.changed();
  }

  private keep(tab: TabName, held: Held) {
    const old = this.latest.get(tab);
    this.latest.set(tab, held);
    if (held.value === old?.value && held.step === old.step) return;
    const fits = save(tab, textOf(held.value));
    // A step that no entry has makes a reload take the value from the history.
    save(`${tab}.step`, fits ? held.step : newStep());
    if (!fits) this.listener.unsaved();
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
    const entry: Entry = {
      format: FORMAT,
      tab,
      step: this.held(tab).step,
      text: textOf(this.values[tab]),
    };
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
