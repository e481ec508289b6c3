// Mistake: The copy loop runs while the next value is truthy, so it stops at a zero.
// Breaks on: It fails on a matrix that holds a zero.
var matrixReshape = function (mat, r, c) {
    const values = mat.flat();
    if (values.length !== r * c) return mat;
    const result = Array.from({ length: r }, () => []);
    for (let i = 0; values[i]; i++) {
        result[Math.floor(i / c)].push(values[i]);
    }
    return result;
};
