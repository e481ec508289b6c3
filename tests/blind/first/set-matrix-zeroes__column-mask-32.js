// Mistake: The columns to clear are bits of a 32-bit mask.
// Breaks on: A matrix wider than 32 columns.

var setZeroes = function (matrix) {
    let columns = 0;
    for (const row of matrix)
        row.forEach((x, c) => {
            if (x === 0) columns |= 1 << c;
        });
    for (const row of matrix) {
        const clear = row.includes(0);
        for (let c = 0; c < row.length; c++) if (clear || columns & (1 << c)) row[c] = 0;
    }
};
