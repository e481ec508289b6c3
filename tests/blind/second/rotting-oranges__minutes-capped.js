// Mistake: The simulation runs for at most rows plus columns minutes, which a winding path can exceed.
// Breaks on: It fails on a long winding line of oranges.
var orangesRotting = function (grid) {
    const limit = grid.length + grid[0].length;
    for (let minute = 0; minute <= limit; minute++) {
        if (!grid.some((row) => row.includes(1))) return minute;
        grid = grid.map((row, r) =>
            row.map((cell, c) => {
                const around = [grid[r - 1]?.[c], grid[r + 1]?.[c], row[c - 1], row[c + 1]];
                return cell === 1 && around.includes(2) ? 2 : cell;
            }),
        );
    }
    return -1;
};
