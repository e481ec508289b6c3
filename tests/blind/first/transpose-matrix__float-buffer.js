// Mistake: The values pass through a single-precision buffer.
// Breaks on: Large values that single precision cannot hold exactly.

var transpose = function (matrix) {
    const m = matrix.length,
        n = matrix[0].length;
    const flat = Float32Array.from(matrix.flat());
    return Array.from({ length: n }, (_, c) =>
        Array.from({ length: m }, (_, r) => flat[r * n + c]),
    );
};
