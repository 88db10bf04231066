import type { Faults } from "../state/numbers.ts";
import type { Store } from "../state/store.ts";
import { instruct, say } from "../view/answer_card.ts";
import type { LightsView } from "../view/lights_view.ts";
import type { Settings } from "../view/settings.ts";
import type { Job, Work } from "../work.ts";

/** What the tabs share. */
export interface Page {
  readonly store: Store;
  readonly work: Work;
  readonly lights: LightsView;
  readonly settings: Settings;
}

/** A tab holds nothing of the user's: it shows its value in the store, and changes it there. */
export interface Tab {
  /** Shows what needs no engine, and gives the work that shows the rest. */
  show(): Job | null;
}

/** In place of an answer, which would be for something other than what was typed. */
export function askToMend(faults: Faults) {
  instruct("A field below is mistyped.");
  const line = faults.size === 1 ? "One is marked" : `${faults.size} are marked`;
  say({
    headline: "Mend a field first",
    line: `${line} below. ${[...faults.values()][0] ?? ""}`,
    tone: "bad",
  });
}
