// Mistake: The rows and columns to wipe are bits of one number each, and shifts wrap around at 32.
// Breaks on: It fails on a matrix with more than 32 columns.
var setZeroes = function (matrix) {
    let rows = 0;
    let cols = 0;
    matrix.forEach((row, r) => {
        row.forEach((value, c) => {
            if (value === 0) {
                rows |= 1 << r;
                cols |= 1 << c;
            }
        });
    });
    matrix.forEach((row, r) => {
        for (let c = 0; c < row.length; c++) {
            if (rows & (1 << r) || cols & (1 << c)) row[c] = 0;
        }
    });
};
