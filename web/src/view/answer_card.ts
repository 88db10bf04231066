// The card that holds the answer, a fault, or the state of long work.
import { part } from "./dom.ts";

export type Tone = "plain" | "good" | "bad";

function put(id: string, text: string) {
  // A screen reader would repeat text that is only written again.
  if (part(id).textContent !== text) part(id).textContent = text;
}

export function say(headline: string, detail = "", tone: Tone = "plain") {
  put("headline", headline);
  put("detail", detail);
  part("answer").dataset.tone = tone;
}

/** A message above the whole page; empty takes it away. */
export function announce(text: string, tone: Tone = "plain") {
  put("notice-text", text);
  part("notice").hidden = text === "";
  part("notice").dataset.tone = tone;
}
