// A game of coins or heaps against the engine.

export interface Match<Position> {
  /** Of the game and the position that it began from. While those are changed, it waits. */
  readonly key: string;
  readonly engineFirst: boolean;
  /** The start, and the position after each move. */
  readonly positions: readonly Position[];
}

/** What the Coins tab and the Heaps tab both hold. */
export interface GameValue<Position, Move> {
  /** A game of the menu, or "" for the expression. */
  readonly choice: string;
  readonly expression: string;
  readonly match: Match<Position> | null;
  /** The move that the player has picked, and whether the best is marked too. */
  readonly chosen: Move | null;
  readonly hinted: boolean;
}

export const gameOf = ({ choice, expression }: GameValue<unknown, unknown>) => choice || expression;

/** Null unless it began from what has this key. */
export function matchOf<P>({ match }: GameValue<P, unknown>, key: string): Match<P> | null {
  return match?.key === key ? match : null;
}

export function positionOf<P>({ positions }: Match<P>): P {
  return positions.at(-1) as P;
}

export function isEnginesTurn({ positions, engineFirst }: Match<unknown>): boolean {
  return (positions.length % 2 === 1) === engineFirst;
}

export function advanced<P>(match: Match<P>, position: P): Match<P> {
  return { ...match, positions: [...match.positions, position] };
}

/** As it was before the player's last move; null if they have made none. */
export function takenBack<P>(match: Match<P>): Match<P> | null {
  const length = match.positions.length - (isEnginesTurn(match) ? 1 : 2);
  return length < 1 ? null : { ...match, positions: match.positions.slice(0, length) };
}
