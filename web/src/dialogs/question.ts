// The dialog that asks where the page would otherwise have to guess.
import { byId, make, part, put } from "../view/dom.ts";

export interface Option<T> {
  title: string;
  note?: string;
  value: T;
}

/** Null if it is closed without a choice. */
export function askUser<T>(title: string, options: readonly Option<T>[]): Promise<T | null> {
  const dialog = byId("question-dialog", HTMLDialogElement);
  put("question-title", title);
  return new Promise((resolve) => {
    const asking = new AbortController();
    const answer = (value: T | null) => {
      asking.abort();
      dialog.close();
      resolve(value);
    };
    const choices = options.map(({ title: own, note = "", value }) => {
      const choice = make("button", { type: "button" }, own, " ", make("small", {}, note));
      choice.addEventListener("click", () => {
        answer(value);
      });
      return choice;
    });
    part("question-options").replaceChildren(...choices);
    // The event of an earlier question may come after this one has opened.
    const onClose = () => {
      if (!dialog.open) answer(null);
    };
    dialog.addEventListener("close", onClose, { signal: asking.signal });
    dialog.showModal();
  });
}
