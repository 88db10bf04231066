import type { LightsView } from "../view/lights_view.ts";
import type { Work } from "../work.ts";

/** What the modes share. */
export interface Page {
  readonly work: Work;
  readonly lights: LightsView;
  /** Tells the page that the puzzle on show is another, so that the address and settings follow. */
  changed(): void;
}
