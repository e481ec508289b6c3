// Mistake: Visited cells are keyed by the row and column joined without a separator.
// Breaks on: Islands at cells such as row 1 column 10 and row 11 column 0.

var countSubIslands = function (grid1, grid2) {
    const seen = new Set();
    const claim = (r, c) => {
        const key = `${r}${c}`;
        if (!grid2[r]?.[c] || seen.has(key)) return false;
        seen.add(key);
        return true;
    };
    let count = 0;
    for (let r = 0; r < grid2.length; r++)
        for (let c = 0; c < grid2[0].length; c++) {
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
            if (cells.every(([i, j]) => grid1[i][j])) count++;
        }
    return count;
};
