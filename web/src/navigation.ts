// The browser's history and its address. An entry holds a tab, and whether a dialog is open. It holds
// no work, so Back and Forward change none. The address follows the work that is on show.
import { packedLink, plainLink } from "./link/write.ts";
import { sceneOf, withoutMoves } from "./state/state.ts";
import type { TabName } from "./state/state.ts";
import { tabNamed } from "./state/store.ts";
import type { Store } from "./state/store.ts";

/** Browsers refuse a hundred or so changes of address within some seconds. */
const RETRY_MS = 1000;

interface Entry {
  readonly tab: TabName;
  readonly dialog: boolean;
}

/** Null for an entry that the browser made, for an address that the user brought. */
function presentEntry(): Entry | null {
  const state = history.state as Partial<Entry> | null;
  const tab = tabNamed(state?.tab);
  return tab ? { tab, dialog: state?.dialog === true } : null;
}

const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];

/** Gives whether the browser took it. Chromium refuses in silence, and others throw. */
function write(how: "pushState" | "replaceState", entry: Entry, address = location.href): boolean {
  const isThere = () =>
    JSON.stringify(presentEntry()) === JSON.stringify(entry) && location.href === address;
  try {
    if (!isThere()) history[how](entry, "", address);
  } catch {
    return false;
  }
  return isThere();
}

export class Navigation {
  private readonly store: Store;
  private readonly brought: (link: string) => void;
  /** Whether the page itself is going back, past the entry of a dialog that has closed. */
  private returning = false;
  /** A visit without a link keeps its plain address until something changes. */
  private plain = false;
  private timer: number | undefined;
  private updates = 0;

  /** `brought` is told of a link in the address that is not the page's own. */
  constructor(store: Store, brought: (link: string) => void) {
    this.store = store;
    this.brought = brought;
    // Leaving a dialog's entry must not scroll away from the board that it brought.
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      this.onTravel();
    });
    // A page that the browser kept in memory has missed what was done in this window since.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      store.readStorage();
      this.follow(presentEntry());
    });
    new MutationObserver(() => {
      if (openDialogs().length > 0 !== (presentEntry()?.dialog ?? false)) this.update();
    }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  }

  /** Where work could not be stored, the address is all that is left of it. */
  start() {
    const entry = presentEntry();
    this.plain = !location.hash;
    this.follow(entry && (this.plain || this.store.hasWorkIn(entry.tab)) ? entry : null);
    this.plain = false;
  }

  /** Brings the history and the address up to date with the page. */
  update() {
    const update = this.forgetUpdates();
    const { tab, values } = this.store;
    const whole = this.plain ? null : sceneOf(tab, values[tab]);
    const scene = whole && withoutMoves(whole);
    const link = scene ? plainLink(scene) : "";
    this.record(link ?? "");
    if (link !== null || !scene) return;
    void packedLink(scene).then((packed) => {
      if (update === this.updates) this.record(packed);
    });
  }

  private onTravel() {
    const dialogs = openDialogs();
    const entry = presentEntry();
    if (this.returning) {
      this.returning = false;
      this.update();
      return;
    }
    for (const dialog of dialogs) dialog.close();
    // Showing the tab anew would begin its search again.
    if (dialogs.length > 0 && entry?.tab === this.store.tab) this.update();
    else this.follow(entry);
  }

  private follow(entry: Entry | null) {
    this.forgetUpdates();
    if (!entry && location.hash.length > 1) {
      this.brought(location.hash.slice(1));
      return;
    }
    const tab = entry?.tab ?? this.store.tab;
    write("replaceState", { tab, dialog: false });
    this.store.show(tab);
  }

  private forgetUpdates() {
    clearTimeout(this.timer);
    return ++this.updates;
  }

  private record(link: string) {
    if (this.returning) return;
    const wanted = { tab: this.store.tab, dialog: openDialogs().length > 0 };
    const entry = presentEntry();
    if (entry?.dialog && !wanted.dialog) {
      this.returning = true;
      history.back();
      return;
    }
    const address = new URL(location.href);
    address.hash = link;
    const isNew = entry
      ? !entry.dialog && (wanted.dialog || entry.tab !== wanted.tab)
      : wanted.dialog;
    const taken =
      (entry !== null || write("replaceState", { ...wanted, dialog: false }, address.href)) &&
      write(isNew ? "pushState" : "replaceState", wanted, address.href);
    if (taken) return;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.record(link);
    }, RETRY_MS);
  }
}
