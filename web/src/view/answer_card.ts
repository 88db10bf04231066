// The words of the page: the hint above the board, the card with the answer, and the notice.
import { byId, part, put } from "./dom.ts";

const GOOD_NEWS_MS = 2500;

export type Tone = "plain" | "good" | "bad";

export interface Words {
  headline: string;
  /** What to do next, or the reason. */
  line?: string;
  /** What can wait, below the buttons. */
  detail?: string;
  tone?: Tone;
}

export function say({ headline, line = "", detail = "", tone = "plain" }: Words) {
  put("headline", headline);
  put("line", line);
  put("detail", detail);
  part("answer").dataset.tone = tone;
}

export function instruct(text: string) {
  put("instruction", text);
}

/** What the answer is an answer to. */
export function tellRules(sentence: string) {
  put("rules", sentence);
}

/** Null when the work is over. */
export function showWorking(doing: string | null) {
  part("working").hidden = doing === null;
  part("answer").classList.toggle("at-work", doing !== null);
  if (doing === null) part("progress").removeAttribute("value");
  else put("doing", doing);
}

/** The bar never goes back. */
export function showProgress(fraction: number) {
  const bar = byId("progress", HTMLProgressElement);
  bar.value = Math.max(bar.value, fraction);
}

/** The control that brought another board may lie far below it, or below its answer. */
export function bringBoardIntoView() {
  // A dialog that is about to close scrolls back to its own button first.
  requestAnimationFrame(() => {
    if (["stage", "answer"].some((id) => part(id).getBoundingClientRect().top < 0)) scrollTo(0, 0);
  });
}

let noticeTimer: number | undefined;

/** A message above the whole page; empty takes it away. Good news goes by itself. */
export function announce(text: string, tone: Tone = "plain") {
  clearTimeout(noticeTimer);
  if (tone === "good") noticeTimer = window.setTimeout(announce, GOOD_NEWS_MS, "");
  put("notice-text", text);
  part("notice").hidden = text === "";
  part("notice").dataset.tone = tone;
}
