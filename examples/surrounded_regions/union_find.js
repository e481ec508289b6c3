class DisjointSets {
  /** @param {number} count */
  constructor(count) {
    this.parent = Int32Array.from({ length: count }, (_, item) => item);
    this.size = new Int32Array(count).fill(1);
  }

  /** @param {number} item */
  find(item) {
    while (this.parent[item] !== item) {
      this.parent[item] = this.parent[this.parent[item]];
      item = this.parent[item];
    }
    return item;
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  join(first, second) {
    let [large, small] = [this.find(first), this.find(second)];
    if (large === small) return;
    if (this.size[large] < this.size[small]) [large, small] = [small, large];
    this.parent[small] = large;
    this.size[large] += this.size[small];
  }
}

/**
 * Joins each region into a set, and the border's regions to one more item. Nearly O(n) time, O(n) space.
 * @param {string[][]} board
 * @return {void}
 */
var solve = function (board) {
  const [rows, columns] = [board.length, board[0].length];
  const outside = rows * columns;
  const sets = new DisjointSets(outside + 1);
  for (let cell = 0; cell < outside; cell++) {
    const [r, c] = [Math.floor(cell / columns), cell % columns];
    if (board[r][c] !== "O") continue;
    if (r === 0 || c === 0 || r === rows - 1 || c === columns - 1) sets.join(cell, outside);
    if (r > 0 && board[r - 1][c] === "O") sets.join(cell, cell - columns);
    if (c > 0 && board[r][c - 1] === "O") sets.join(cell, cell - 1);
  }
  for (let cell = 0; cell < outside; cell++) {
    if (sets.find(cell) !== sets.find(outside)) board[Math.floor(cell / columns)][cell % columns] = "X";
  }
};
