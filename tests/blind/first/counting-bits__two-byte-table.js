// Mistake: Each count adds up only the two low bytes.
// Breaks on: A limit of 65536 or more.

var countBits = function (n) {
    const table = [0];
    for (let i = 1; i < 256; i++) table[i] = table[i >> 1] + (i & 1);
    return Array.from({ length: n + 1 }, (_, i) => table[i & 255] + table[(i >> 8) & 255]);
};
