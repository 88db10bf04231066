// What Coins and Heaps share: a position with its values and a winning move, or a game from it
// against the engine.
import { LastAnswer } from "../memo.ts";
import { advanced, gameOf, isEnginesTurn, matchOf, positionOf, takenBack } from "../state/match.ts";
import type { GameValue, Match } from "../state/match.ts";
import type { Faults } from "../state/numbers.ts";
import type { Values } from "../state/state.ts";
import { instruct, say, tellRules } from "../view/answer_card.ts";
import type { Words } from "../view/answer_card.ts";
import { button, enable, keepingFocus, part } from "../view/dom.ts";
import { GameMenu } from "../view/game_menu.ts";
import { failureOf } from "../words/failures.ts";
import type { MenuGame } from "../words/games.ts";
import type { Job } from "../work.ts";
import { EngineError } from "../worker/protocol.ts";
import type { Ask, GameAnswer } from "../worker/protocol.ts";
import { askToMend } from "./tab.ts";
import type { Page, Tab } from "./tab.ts";

/** What a tab's value comes to. */
export interface Setting<Position> {
  /** Of the game and its start. */
  key: string;
  start: Position;
  faults: Faults;
  /** Whether the engine has read the game's text. */
  isRead: boolean;
  rules: string;
  /** While the start is being set, and during a game. */
  instructions: [string, string];
}

export interface Marks<Move, Answer> {
  answer?: Answer;
  /** The winning move, or a hint. */
  best?: Move | null;
  chosen?: Move | null;
  /** The engine's last. */
  reply?: Move | null;
  playing?: boolean;
}

function verdictWords(grundy: string, move: string | null): Words {
  if (move && grundy !== "0")
    return { headline: "The first player wins", line: `To win, ${move}.` };
  const line = move ? "Every move loses." : "The first player has no move.";
  return { headline: "The second player wins", line };
}

function hintWords(grundy: string, move: string): Words {
  if (grundy === "0") return { headline: "No move wins", line: `You could ${move}.` };
  return { headline: "A winning move", line: `To win, ${move}.` };
}

/** `can` is false while a field is mistyped, or no move is left. */
function showButtons(match: Match<unknown> | null, can: boolean, hasMove = false) {
  const playersTurn = match !== null && !isEnginesTurn(match);
  keepingFocus(() => {
    part("match-setup").hidden = match !== null;
    part("match-playing").hidden = match === null;
  });
  enable("match-first", can);
  enable("match-second", can);
  enable("match-move", can && playersTurn && hasMove);
  enable("match-hint", can && playersTurn);
  enable("match-undo", match !== null && takenBack(match) !== null);
}

export abstract class GameTab<
  Value extends Values["coins" | "heaps"] & GameValue<Position, Move>,
  Position,
  Move,
  Answer extends GameAnswer<Move>,
> implements Tab {
  protected readonly page: Page;
  private readonly name: "coins" | "heaps";
  private readonly menu: GameMenu;
  private readonly answers = new LastAnswer<Answer>();
  /** The verb of a move, now and in the past, and the things whose values are added up. */
  protected abstract readonly words: { verb: string; past: string; things: string };

  constructor(page: Page, name: "coins" | "heaps", menuId: string, games: readonly MenuGame[]) {
    this.page = page;
    this.name = name;
    this.menu = new GameMenu(menuId, games, (change, field) => {
      this.edit({ ...this.value, ...change }, field);
    });
    // Both tabs have the same buttons.
    const on = (id: string, act: () => void) =>
      button(`match-${id}`, () => {
        if (page.store.tab === name) act();
      });
    on("first", () => void this.begin(false));
    on("second", () => void this.begin(true));
    on("move", () => {
      this.move();
    });
    on("hint", () => {
      this.amend({ ...this.value, chosen: null, hinted: true });
    });
    on("undo", () => {
      const match = this.match();
      if (match) this.amend(this.withMatch(takenBack(match) ?? match));
    });
    on("end", () => {
      this.edit(this.withMatch(null));
    });
  }

  protected get value(): Value {
    return this.page.store.values[this.name] as Value;
  }

  show(): Job | null {
    const { faults, isRead, rules, instructions } = this.setting();
    const match = this.match();
    this.menu.show(this.value);
    this.showFields(faults);
    showButtons(match, faults.size === 0, this.pending() !== null);
    tellRules(isRead ? `${rules} Whoever cannot move loses.` : "");
    instruct(instructions[match ? 1 : 0]);
    const meanwhile = () => {
      if (!this.answer()) this.draw(this.position(), { playing: match !== null });
    };
    const refused = (error: unknown) => {
      this.blameGame(error);
    };
    if (!isRead) {
      const task = async (ask: Ask) => {
        this.amend(await this.read(ask, gameOf(this.value)));
      };
      return { doing: "Reading the game", task, meanwhile, refused };
    }
    this.menu.field.blame("");
    if (faults.size === 0)
      return { doing: "Thinking", task: (ask) => this.think(ask), meanwhile, refused };
    this.draw(this.position(), {});
    askToMend(faults);
    return null;
  }

  protected abstract setting(): Setting<Position>;
  protected abstract showFields(faults: Faults): void;
  /** The value, once the engine has read `game`. */
  protected abstract read(ask: Ask, game: string): Promise<Value>;
  protected abstract spell(position: Position): string;
  protected abstract solve(ask: Ask, position: Position): Promise<Answer>;
  /** Rejects a move that the game does not allow. */
  protected abstract after(ask: Ask, position: Position, move: Move): Promise<Position>;
  protected abstract between(before: Position, after: Position): Move;
  /** What follows the verb. */
  protected abstract describe(position: Position, move: Move): string;
  protected abstract draw(position: Position, marks: Marks<Move, Answer>): void;

  protected edit(value: Value, field?: string) {
    this.page.store.edit(this.name, value, field);
  }

  protected amend(value: Value) {
    this.page.store.amend(this.name, value);
  }

  protected match(): Match<Position> | null {
    return matchOf<Position>(this.value, this.setting().key);
  }

  /** For the position on show, once it is known. */
  protected answer(): Answer | null {
    return this.answers.peek(this.question());
  }

  protected isPlayersTurn(): boolean {
    const match = this.match();
    return match !== null && !isEnginesTurn(match) && Boolean(this.answer()?.move);
  }

  /** The move that "Move" would make. */
  protected pending(): Move | null {
    const { chosen, hinted }: GameValue<Position, Move> = this.value;
    return chosen ?? (hinted ? (this.answer()?.move ?? null) : null);
  }

  private position(): Position {
    const match = this.match();
    return match ? positionOf(match) : this.setting().start;
  }

  private question(): string {
    return `${gameOf(this.value)} ${this.spell(this.position())}`;
  }

  private withMatch(match: Match<Position> | null): Value {
    return { ...this.value, match, chosen: null, hinted: false };
  }

  private async begin(engineFirst: boolean) {
    // Text that was typed a moment ago may not have been read yet, and it decides the position.
    await this.page.work.finished();
    const { key, start, isRead } = this.setting();
    if (this.page.store.tab === this.name && isRead)
      this.edit(this.withMatch({ key, engineFirst, positions: [start] }));
  }

  private move() {
    const [match, move] = [this.match(), this.pending()];
    if (!match || move === null) return;
    this.page.work.run({
      doing: "Moving",
      task: (ask) => this.advance(ask, match, move),
      refused(error) {
        say({ headline: "That move is not allowed", line: failureOf(error)[1], tone: "bad" });
      },
    });
  }

  private async advance(ask: Ask, match: Match<Position>, move: Move) {
    const position = await this.after(ask, positionOf(match), move);
    this.amend(this.withMatch(advanced(match, position)));
  }

  private async think(ask: Ask) {
    const [match, position] = [this.match(), this.position()];
    const answer = await this.answers.get(this.question(), () => this.solve(ask, position));
    const { grundy, move } = answer;
    const advice = move === null ? null : `${this.words.verb} ${this.describe(position, move)}`;
    if (!match) {
      this.draw(position, { answer, best: grundy === "0" ? null : move });
      const detail = `The values of the ${this.words.things} XOR to ${grundy}.`;
      say({ ...verdictWords(grundy, advice), detail });
    } else if (move !== null && isEnginesTurn(match)) await this.advance(ask, match, move);
    else this.drawMatch(match, answer, advice);
  }

  private drawMatch(match: Match<Position>, answer: Answer, advice: string | null) {
    const { chosen, hinted }: GameValue<Position, Move> = this.value;
    const position = positionOf(match);
    const before = isEnginesTurn(match) ? undefined : match.positions.at(-2);
    const reply = before && this.between(before, position);
    const told =
      before && reply ? `The engine ${this.words.past} ${this.describe(before, reply)}.` : "";
    const best = hinted ? answer.move : null;
    this.draw(position, { answer, best, chosen, reply: reply ?? null, playing: true });
    showButtons(match, advice !== null, this.pending() !== null);
    if (advice !== null) {
      const line = told || "Choose it, then tap “Move”.";
      say(hinted ? hintWords(answer.grundy, advice) : { headline: "Your move", line });
      return;
    }
    instruct("The game is over. “Edit” goes back to its start.");
    say(
      isEnginesTurn(match)
        ? { headline: "You win", line: "The engine has no move left.", tone: "good" }
        : { headline: "The engine wins", line: told || "You have no move.", tone: "bad" },
    );
  }

  /** Shows a refusal of the game's text beside it. */
  private blameGame(error: unknown) {
    const [headline, reason] = failureOf(error);
    const line = gameOf(this.value).trim() ? reason : "Type a game, or choose one from the menu.";
    const mistyped = error instanceof EngineError && error.fault === "input";
    if (mistyped) this.menu.field.blame(line);
    if (mistyped) instruct("A field below is mistyped.");
    showButtons(this.match(), false);
    say({ headline: mistyped ? "Mend a field first" : headline, line, tone: "bad" });
  }
}
