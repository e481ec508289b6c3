// Mistake: The memo is keyed by the two sizes joined without a separator.
// Breaks on: It fails on a grid where two different pairs of sizes run together alike.
var uniquePaths = function (m, n) {
    const memo = new Map();
    const count = (rows, cols) => {
        if (rows === 1 || cols === 1) return 1;
        const key = `${rows}${cols}`;
        if (!memo.has(key)) memo.set(key, count(rows - 1, cols) + count(rows, cols - 1));
        return memo.get(key);
    };
    return count(m, n);
};
