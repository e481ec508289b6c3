// Mistake: The heights are copied into 16-bit rows.
// Breaks on: Heights above 65535.

var pacificAtlantic = function (heights) {
    const h = heights.map((row) => Uint16Array.from(row));
    const m = h.length,
        n = h[0].length;
    const reach = (edgeRow, edgeCol) => {
        const seen = new Set();
        for (let r = 0; r < m; r++) seen.add(r * n + edgeCol);
        for (let c = 0; c < n; c++) seen.add(edgeRow * n + c);
        for (const id of seen) {
            const r = Math.floor(id / n),
                c = id % n;
            for (const [i, j] of [
                [r + 1, c],
                [r - 1, c],
                [r, c + 1],
                [r, c - 1],
            ])
                if (h[i]?.[j] >= h[r][c]) seen.add(i * n + j);
        }
        return seen;
    };
    const atlantic = reach(m - 1, n - 1);
    return [...reach(0, 0)]
        .filter((id) => atlantic.has(id))
        .sort((a, b) => a - b)
        .map((id) => [Math.floor(id / n), id % n]);
};
