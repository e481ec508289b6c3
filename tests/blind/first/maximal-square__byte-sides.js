// Mistake: The side lengths are stored in bytes.
// Breaks on: A square of ones with a side of 256 or more.

var maximalSquare = function (matrix) {
    const n = matrix[0].length;
    let above = new Uint8Array(n + 1),
        best = 0;
    for (const row of matrix) {
        const side = new Uint8Array(n + 1);
        for (let c = 1; c <= n; c++) {
            if (row[c - 1] === "1") side[c] = 1 + Math.min(side[c - 1], above[c], above[c - 1]);
            best = Math.max(best, side[c]);
        }
        above = side;
    }
    return best * best;
};
