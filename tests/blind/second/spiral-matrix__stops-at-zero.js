// Mistake: The last cell of each middle row is dropped when it is zero, because the popped value is tested for truth.
// Breaks on: It fails on a zero on the right edge below the top row.
var spiralOrder = function (matrix) {
    const result = [];
    while (matrix.length) {
        result.push(...matrix.shift());
        for (const row of matrix) {
            const last = row.pop();
            if (last) result.push(last);
            row.reverse();
        }
        matrix.reverse();
    }
    return result;
};
