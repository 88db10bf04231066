// What Coins and Heaps share: the buttons and the words of a game against the engine.
import { isEnginesTurn, takenBack } from "../state/match.ts";
import type { Match } from "../state/match.ts";
import { instruct, say } from "../view/answer_card.ts";
import { button, enable, keepingFocus, part } from "../view/dom.ts";
import type { GameMenu } from "../view/game_menu.ts";
import { failureOf } from "../words/failures.ts";
import { EngineError } from "../worker/protocol.ts";

export interface MatchListener {
  begin(engineFirst: boolean): void;
  move(): void;
  hint(): void;
  undo(): void;
  end(): void;
}

/** What the engine makes of a position. */
export interface Verdict {
  grundy: string;
  /** The best move in words, such as "turn coins 1 and 4". Null if there is none. */
  move: string | null;
}

/** `listener` gives that of the tab on show. */
export function setUpMatchButtons(listener: () => MatchListener) {
  button("match-first", () => {
    listener().begin(false);
  });
  button("match-second", () => {
    listener().begin(true);
  });
  button("match-move", () => {
    listener().move();
  });
  button("match-hint", () => {
    listener().hint();
  });
  button("match-undo", () => {
    listener().undo();
  });
  button("match-end", () => {
    listener().end();
  });
}

/** `can` is false while a field is mistyped, or no move is left. */
export function showMatchButtons(match: Match<unknown> | null, can: boolean, hasChosen = false) {
  const playersTurn = match !== null && !isEnginesTurn(match);
  keepingFocus(() => {
    part("match-setup").hidden = match !== null;
    part("match-playing").hidden = match === null;
  });
  enable("match-first", can);
  enable("match-second", can);
  enable("match-move", can && playersTurn && hasChosen);
  enable("match-hint", can && playersTurn);
  enable("match-undo", match !== null && takenBack(match) !== null);
}

/** Shows a refusal of the game's text beside it. */
export function blameGame(menu: GameMenu, match: Match<unknown> | null, error: unknown) {
  const [headline, reason] = failureOf(error);
  const line = menu.field.element.value.trim()
    ? reason
    : "Type a game, or choose one from the menu.";
  const mistyped = error instanceof EngineError && error.fault === "input";
  if (mistyped) menu.field.blame(line);
  if (mistyped) instruct("A field below is mistyped.");
  showMatchButtons(match, false);
  say({ headline: mistyped ? "Mend a field first" : headline, line, tone: "bad" });
}

/** `things` have the values that are added up. */
export function tellValue({ grundy, move }: Verdict, things: string) {
  const detail = `The values of the ${things} XOR to ${grundy}.`;
  if (!move)
    say({ headline: "The second player wins", line: "The first player has no move.", detail });
  else if (grundy === "0")
    say({ headline: "The second player wins", line: "Every move loses.", detail });
  else say({ headline: "The first player wins", line: `To win, ${move}.`, detail });
}

/** `reply` is the engine's last move in words. */
export function tellMatch(
  match: Match<unknown>,
  { grundy, move }: Verdict,
  reply: string | null,
  hinted: boolean,
) {
  const told = reply ? `The engine ${reply}. ` : "";
  if (!move) instruct("The game is over. “Edit” goes back to its start.");
  if (!move && isEnginesTurn(match))
    say({ headline: "You win", line: "The engine has no move left.", tone: "good" });
  else if (!move)
    say({ headline: "The engine wins", line: `${told}You have no move left.`, tone: "bad" });
  else if (!hinted) say({ headline: "Your move", line: told || "Choose it, then tap “Move”." });
  else if (grundy !== "0") say({ headline: "A winning move", line: `To win, ${move}.` });
  else say({ headline: "No move wins", line: `The engine wins from here. You could ${move}.` });
}
