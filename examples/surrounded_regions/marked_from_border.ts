type Cell = [row: number, column: number];

const SAFE = "#";

/** Marks each "O" that a path from the border reaches, and captures the rest. O(n) time and space. */
function solve(board: string[][]): void {
  const waiting: Cell[] = [];
  board.forEach((row, r) => waiting.push([r, 0], [r, row.length - 1]));
  board[0].forEach((_, c) => waiting.push([0, c], [board.length - 1, c]));

  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    const [r, c] = cell;
    if (board[r]?.[c] !== "O") continue;
    board[r][c] = SAFE;
    waiting.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
  }

  for (const row of board) {
    row.forEach((cell, c) => (row[c] = cell === SAFE ? "O" : "X"));
  }
}
