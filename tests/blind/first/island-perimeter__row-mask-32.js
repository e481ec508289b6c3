// Mistake: Each row is packed into a 32-bit mask.
// Breaks on: An island more than 32 columns from the right edge.

var islandPerimeter = function (grid) {
    const ones = (x) => (x >>> 0).toString(2).replaceAll("0", "").length;
    let above = 0,
        total = 0;
    for (const row of grid) {
        const mask = row.reduce((m, x) => (m << 1) | x, 0);
        total += 4 * ones(mask) - 2 * ones(mask & above) - 2 * ones(mask & (mask >>> 1));
        above = mask;
    }
    return total;
};
