// The browser's storage for this site.

/** The first is this window's own, for a reload. The second is for the next visit. */
const STORES = ["sessionStorage", "localStorage"] as const;
/** People's work lies under these names, whatever format its text has. */
const nameOf = (part: string) => `xorboard.1.${part}`;

/** Even naming a store throws where the browser's settings forbid it. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

function put(store: (typeof STORES)[number], name: string, text: string): boolean {
  const write = () => {
    window[store].setItem(nameOf(name), text);
    return true;
  };
  return attempt(write) === true;
}

/** `shared` is what the next visit finds. Gives whether there was room. */
export function save(name: string, text: string, shared = text): boolean {
  const own = put("sessionStorage", name, text);
  // Else a reload would show older work, and not the puzzle in the address.
  if (!own) put("sessionStorage", name, "");
  return (put("localStorage", name, shared) || put("localStorage", name, text)) && own;
}

export function onSavedElsewhere(name: string, tell: (text: string | null) => void) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === nameOf(name)) tell(newValue);
  });
}

export function restore(name: string): string | null {
  const [own, last] = STORES.map((store) => attempt(() => window[store].getItem(nameOf(name))));
  // From here on, another window's work does not reach this one.
  if (own === null && last) put("sessionStorage", name, last);
  return own ?? last ?? null;
}
