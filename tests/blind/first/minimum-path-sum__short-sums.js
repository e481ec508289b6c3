// Mistake: The running sums are stored in unsigned 16-bit cells.
// Breaks on: A large grid of high values whose best path costs more than 65535.

var minPathSum = function (grid) {
    const n = grid[0].length;
    const best = new Uint16Array(n);
    grid.forEach((row, r) => {
        for (let c = 0; c < n; c++) {
            const from = Math.min(r > 0 ? best[c] : Infinity, c > 0 ? best[c - 1] : Infinity);
            best[c] = row[c] + (r + c === 0 ? 0 : from);
        }
    });
    return best[n - 1];
};
