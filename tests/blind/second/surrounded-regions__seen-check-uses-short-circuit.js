// Mistake: The search for the border stops at the first exit, and cells that were left unvisited later treat the seen ones as walls.
// Breaks on: It fails on a safe region with a branch that the first search did not enter.
var solve = function (board) {
    const m = board.length;
    const n = board[0].length;
    const seen = board.map((row) => row.map(() => false));
    const escapes = (r, c, region) => {
        if (board[r][c] === "X") return false;
        if (r === 0 || c === 0 || r === m - 1 || c === n - 1) return true;
        if (seen[r][c]) return false;
        seen[r][c] = true;
        region.push([r, c]);
        return (
            escapes(r + 1, c, region) ||
            escapes(r - 1, c, region) ||
            escapes(r, c + 1, region) ||
            escapes(r, c - 1, region)
        );
    };
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            const region = [];
            if (!escapes(r, c, region)) {
                for (const [y, x] of region) board[y][x] = "X";
            }
        }
    }
};
