// Slow twins, straight from the definitions. Boards are text such as "010/111/010".

/** The board after `presses` under the plus rule with two states. */
export function pressed(board: string, presses: string): string {
  const rows = presses.split("/");
  const at = (row: number, col: number) => Number(rows[row]?.[col] ?? 0);
  const around = (row: number, col: number) =>
    at(row, col) + at(row - 1, col) + at(row + 1, col) + at(row, col - 1) + at(row, col + 1);
  return board
    .split("/")
    .map((line, row) => Array.from(line, (cell, col) => (+cell + around(row, col)) % 2).join(""))
    .join("/");
}

export function ones(board: string): number {
  return board.split("1").length - 1;
}

/** Whole numbers below a bound, the same for the same seed. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
