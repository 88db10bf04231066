// The dialog for a board or a position as it was typed or copied. The engine reads it.
import { MOST_STATES } from "../puzzle/puzzle.ts";
import { wholeNumber } from "../state/numbers.ts";
import { failureLine } from "../words/failures.ts";
import { LEVEL_FIELDS } from "../words/messages.ts";
import { EngineError } from "../worker/protocol.ts";
import type { ReadQuestion } from "../worker/protocol.ts";
import { byId, input, part, put, select } from "../view/dom.ts";

/** The text, and what the fields say of it. */
export type Pasted = Omit<ReadQuestion, "longestSide">;

export interface Paster {
  coins: boolean;
  /** Gives whether the user went through with it. Throws what the dialog should show. */
  take(pasted: Pasted): Promise<boolean>;
}

const typed = (name: string) => input(`paste-${name}`).value.trim() || null;

/** From a choice such as "bits high" or "indices 0". */
function numbersAre(choice: string) {
  const [from = "", detail] = choice.split(" ");
  return {
    from: from || null,
    high_first: detail === "high",
    base: from === "indices" || from === "pairs" ? Number(detail) : null,
  };
}

export class PasteDialog {
  private readonly dialog = byId("paste-dialog", HTMLDialogElement);
  private readonly text = byId("paste-text", HTMLTextAreaElement);
  private paster: Paster | null = null;

  constructor() {
    part("paste-form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.read();
    });
  }

  /** With `text`, it shows only if that raises a question. */
  open(paster: Paster, text?: string) {
    const { coins } = paster;
    this.paster = paster;
    put("paste-title", coins ? "Paste a position" : "Paste a board");
    put(
      "paste-forms",
      coins
        ? "Rows of H and T, rows with 1 for a live coin, or a link to this page"
        : "Rows of digits or marks, cells from a spreadsheet, a level in JSON, a Flip game ID, or a link to this page",
    );
    put("paste-fault", "");
    part("paste-states-field").hidden = coins;
    for (const name of ["lit", "states", "size", "marks", "field"])
      input(`paste-${name}`).value = "";
    select("paste-empty").value = select("paste-from").value = "";
    if (text === undefined) {
      this.dialog.showModal();
      this.text.select();
    } else {
      this.text.value = text;
      void this.read();
    }
  }

  private pasted(): Pasted {
    const states = wholeNumber(typed("states") ?? "", { least: 2, most: MOST_STATES });
    if (typed("states") && states === null)
      throw new Error(`“States” takes a whole number from 2 to ${MOST_STATES}`);
    return {
      text: this.text.value,
      ...(states !== null && { states }),
      lit: typed("lit"),
      size: typed("size"),
      marks: typed("marks"),
      field: typed("field"),
      ...numbersAre(select("paste-from").value),
      empty: select("paste-empty").value || null,
    };
  }

  private async read() {
    try {
      if (await this.paster?.take(this.pasted())) this.dialog.close();
    } catch (error) {
      if (!this.dialog.open) this.dialog.showModal();
      put("paste-fault", failureLine(error));
      if (error instanceof EngineError && error.parameters.some((name) => name in LEVEL_FIELDS))
        part("paste-more").setAttribute("open", "");
    }
  }
}
