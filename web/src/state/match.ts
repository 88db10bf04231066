// A game of coins or heaps against the engine.

export interface Match<Position> {
  /** Of the game and the position that it began from. While those are changed, it waits. */
  readonly key: string;
  readonly engineFirst: boolean;
  /** The start, and the position after each move. */
  readonly positions: readonly Position[];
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
