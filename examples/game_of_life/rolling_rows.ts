/**
 * Overwrites the board a row at a time, and keeps copies of the two old rows that are still needed.
 * O(n) time, and space for two rows.
 */
function gameOfLife(board: number[][]): void {
  const liveAround = (row: readonly number[], column: number): number =>
    (row[column - 1] ?? 0) + (row[column] ?? 0) + (row[column + 1] ?? 0);

  let above: number[] = [];
  board.forEach((row, r) => {
    const present = [...row];
    const below = board[r + 1] ?? [];
    present.forEach((cell, c) => {
      const neighbours = liveAround(above, c) + liveAround(present, c) + liveAround(below, c) - cell;
      row[c] = neighbours === 3 || (neighbours === 2 && cell === 1) ? 1 : 0;
    });
    above = present;
  });
}
