/**
 * Marks what the border reaches, by recursion. O(n) time and space.
 * @param {string[][]} board
 * @return {void}
 */
var solve = function (board) {
  const [lastRow, lastColumn] = [board.length - 1, board[0].length - 1];
  /** @type {(r: number, c: number) => void} */
  const markSafe = (r, c) => {
    if (board[r]?.[c] !== "O") return;
    board[r][c] = "S";
    markSafe(r + 1, c);
    markSafe(r - 1, c);
    markSafe(r, c + 1);
    markSafe(r, c - 1);
  };
  for (let r = 0; r <= lastRow; r++) for (const c of [0, lastColumn]) markSafe(r, c);
  for (let c = 0; c <= lastColumn; c++) for (const r of [0, lastRow]) markSafe(r, c);
  for (const row of board) row.forEach((cell, c) => (row[c] = cell === "S" ? "O" : "X"));
};
