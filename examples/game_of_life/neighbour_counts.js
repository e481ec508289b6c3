/**
 * Each live cell adds one to the count of each of its neighbours, and the counts then decide. O(n) time and space.
 * @param {number[][]} board
 * @return {void}
 */
var gameOfLife = function (board) {
  const [rows, columns] = [board.length, board[0].length];
  // A margin of one cell on each side saves checking the bounds.
  const counts = Array.from({ length: rows + 2 }, () => new Array(columns + 2).fill(0));
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      if (board[r][c] === 0) continue;
      for (const down of [0, 1, 2]) {
        for (const right of [0, 1, 2]) counts[r + down][c + right]++;
      }
      // A cell is not its own neighbour.
      counts[r + 1][c + 1]--;
    }
  }
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      const neighbours = counts[r + 1][c + 1];
      if (neighbours !== 2) board[r][c] = neighbours === 3 ? 1 : 0;
    }
  }
};
