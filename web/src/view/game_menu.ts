// The choice of a coin game or a heap game: a menu, and a field for any game that it lacks.
import type { MenuGame } from "../words/games.ts";
import { menu } from "./dom.ts";
import { Field } from "./field.ts";

export interface GameChoice {
  /** A game of the menu, or "" for the expression. */
  readonly choice: string;
  readonly expression: string;
}

export class GameMenu {
  private readonly menu: HTMLSelectElement;
  readonly field: Field;

  /** The menu has this `id`, and the field the same with "-expression". */
  constructor(
    id: string,
    games: readonly MenuGame[],
    change: (part: Partial<GameChoice>, field?: string) => void,
  ) {
    this.menu = menu(id, (choice) => {
      change({ choice });
    });
    this.menu.prepend(...games.map(({ game, title }) => new Option(title, game)));
    this.field = new Field(`${id}-expression`, (expression) => {
      change({ expression }, id);
    });
  }

  /** Any fault stays until the engine has read the text again. */
  show({ choice, expression }: GameChoice) {
    this.menu.value = choice;
    this.field.hidden = choice !== "";
    if (this.field.element.value !== expression) this.field.element.value = expression;
  }
}
