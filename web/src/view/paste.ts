// Takes a board as it was typed or copied. The engine reads it.
import { LEVEL_FIELDS } from "../engine/wording.ts";
import { LONGEST_SIDE } from "../grid.ts";
import { withBoard, withRule, withStates } from "../puzzle.ts";
import type { Puzzle } from "../puzzle.ts";
import { explain } from "../work.ts";
import type { Work } from "../work.ts";
import { announce } from "./answer_card.ts";
import { button, byId, input, part, select, sentence } from "./dom.ts";

const FOLDED_FIELDS = Object.values(LEVEL_FIELDS);

const typed = (name: string) => input(`paste-${name}`).value.trim() || null;

/** From a choice such as "bits high" or "indices 0". */
function numbersAre(choice: string) {
  const [from = "", detail] = choice.split(" ");
  return {
    from: from || null,
    high_first: detail === "high",
    base: from === "indices" ? Number(detail) : null,
  };
}

export function setUpPaste(work: Work, current: () => Puzzle | null, use: (next: Puzzle) => void) {
  const dialog = byId("paste-dialog", HTMLDialogElement);
  const text = byId("paste-text", HTMLTextAreaElement);
  const states = input("paste-states");
  const more = byId("paste-more", HTMLDetailsElement);

  const prepare = (puzzle: Puzzle) => {
    states.valueAsNumber = puzzle.states;
    for (const name of ["lit", "size", "marks", "field"]) input(`paste-${name}`).value = "";
    select("paste-empty").value = select("paste-from").value = "";
    part("paste-fault").textContent = "";
  };
  const failed = (error: unknown) => {
    if (!dialog.open) dialog.showModal();
    const reason = sentence(explain(error));
    part("paste-fault").textContent = reason;
    if (FOLDED_FIELDS.some((label) => reason.includes(label))) more.open = true;
  };
  const read = (before: Puzzle) => {
    const puzzle = withStates(before, states.valueAsNumber);
    const question = {
      text: text.value,
      states: puzzle.states,
      longestSide: LONGEST_SIDE,
      lit: typed("lit"),
      size: typed("size"),
      marks: typed("marks"),
      field: typed("field"),
      ...numbersAre(select("paste-from").value),
      empty: select("paste-empty").value || null,
      goal: puzzle.goal === "same" ? puzzle.goal : null,
    };
    work.aside(async (ask) => {
      const { board, flip, notes } = await ask("read", question);
      const next = withBoard(puzzle, board);
      dialog.close();
      use(flip ? withRule(next, { kind: "flip", id: question.text.trim() }) : next);
      announce(notes.map(sentence).join(" "));
    }, failed);
  };

  button("paste", () => {
    const puzzle = current();
    if (puzzle) prepare(puzzle);
    dialog.showModal();
    text.select();
  });
  button("paste-close", () => {
    dialog.close();
  });
  part("paste-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const puzzle = current();
    if (puzzle) read(puzzle);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const puzzle = current();
    const pasted = clipboardData?.getData("text/plain");
    const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!puzzle || !pasted || typing || dialog.open) return;
    prepare(puzzle);
    text.value = pasted;
    read(puzzle);
  });
}
