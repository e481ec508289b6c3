// Mistake: Visited cells are keyed by the row and column joined without a separator.
// Breaks on: Islands at cells such as row 1 column 11 and row 11 column 1.

var closedIsland = function (grid) {
    const m = grid.length,
        n = grid[0].length,
        seen = new Set();
    const claim = (r, c) => {
        const key = `${r}${c}`;
        if (grid[r]?.[c] !== 0 || seen.has(key)) return false;
        seen.add(key);
        return true;
    };
    let count = 0;
    for (let r = 0; r < m; r++)
        for (let c = 0; c < n; c++) {
            if (!claim(r, c)) continue;
            const cells = [[r, c]];
            for (const [i, j] of cells)
                for (const [a, b] of [
                    [i + 1, j],
                    [i - 1, j],
                    [i, j + 1],
                    [i, j - 1],
                ])
                    if (claim(a, b)) cells.push([a, b]);
            if (cells.every(([i, j]) => i > 0 && j > 0 && i < m - 1 && j < n - 1)) count++;
        }
    return count;
};
