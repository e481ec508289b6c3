// Mistake: Each row is packed into a number, and the bitwise operators keep only 32 columns.
// Breaks on: It fails on a rectangle that is more than 32 columns wide.
var maximalRectangle = function (matrix) {
    const rows = matrix.map((row) => parseInt(row.join(""), 2));
    let best = 0;
    for (let top = 0; top < rows.length; top++) {
        let common = rows[top];
        for (let bottom = top; bottom < rows.length; bottom++) {
            common &= rows[bottom];
            let width = 0;
            for (let bits = common; bits; bits &= bits << 1) width++;
            best = Math.max(best, width * (bottom - top + 1));
        }
    }
    return best;
};
