// Mistake: Land cells are keyed by row and column joined without a separator.
// Breaks on: It fails on an island large enough for a water cell to share a key with a land cell.
var islandPerimeter = function (grid) {
    const land = new Set();
    grid.forEach((row, r) => row.forEach((cell, c) => cell && land.add(`${r}${c}`)));
    let coast = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (!grid[r][c]) continue;
            for (const [y, x] of [
                [r + 1, c],
                [r - 1, c],
                [r, c + 1],
                [r, c - 1],
            ]) {
                if (!land.has(`${y}${x}`)) coast++;
            }
        }
    }
    return coast;
};
