// Mistake: Visited cells are keyed by row and column joined without a separator.
// Breaks on: It fails on land at both cell 1, 11 and cell 11, 1.
var numIslands = function (grid) {
    const seen = new Set();
    let islands = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            const stack = [[r, c]];
            const before = seen.size;
            while (stack.length) {
                const [y, x] = stack.pop();
                const key = `${y}${x}`;
                if (grid[y]?.[x] !== "1" || seen.has(key)) continue;
                seen.add(key);
                stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
            }
            if (seen.size > before) islands++;
        }
    }
    return islands;
};
