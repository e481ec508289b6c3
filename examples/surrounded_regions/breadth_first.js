/**
 * Captures every cell, then gives back those that a wave from the border reaches. O(n) time and space.
 * @param {string[][]} board
 * @return {void}
 */
var solve = function (board) {
  const open = board.map((row) => row.map((cell) => cell === "O"));
  /** @type {[number, number][]} */
  const queue = [];
  /** @type {(r: number, c: number) => void} */
  const reach = (r, c) => {
    if (!open[r]?.[c]) return;
    open[r][c] = false;
    queue.push([r, c]);
  };
  board.forEach((row, r) => {
    row.fill("X");
    if (r === 0 || r === board.length - 1) row.forEach((_, c) => reach(r, c));
    reach(r, 0);
    reach(r, row.length - 1);
  });
  // The loop also visits what is pushed while it runs.
  for (const [r, c] of queue) {
    board[r][c] = "O";
    for (const step of [-1, 1]) {
      reach(r + step, c);
      reach(r, c + step);
    }
  }
};
