// Mistake: Island labels are written into a byte array and wrap after 255 islands.
// Breaks on: A grid with more than 255 islands.

var largestIsland = function (grid) {
    const n = grid.length;
    const label = grid.map(() => new Uint8Array(n));
    const sizes = [0];
    const around = (r, c) =>
        [
            [r + 1, c],
            [r - 1, c],
            [r, c + 1],
            [r, c - 1],
        ].filter(([i, j]) => i >= 0 && j >= 0 && i < n && j < n);
    let best = 0;
    for (let r = 0; r < n; r++)
        for (let c = 0; c < n; c++) {
            if (grid[r][c] !== 1) continue;
            const cells = [[r, c]];
            grid[r][c] = 2;
            for (const [i, j] of cells) {
                label[i][j] = sizes.length;
                for (const [a, b] of around(i, j))
                    if (grid[a][b] === 1) {
                        grid[a][b] = 2;
                        cells.push([a, b]);
                    }
            }
            sizes.push(cells.length);
            best = Math.max(best, cells.length);
        }
    for (let r = 0; r < n; r++)
        for (let c = 0; c < n; c++) {
            if (grid[r][c]) continue;
            let total = 1;
            for (const id of new Set(around(r, c).map(([i, j]) => label[i][j]))) total += sizes[id];
            best = Math.max(best, total);
        }
    return best;
};
