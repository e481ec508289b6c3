// Mistake: The table rows are byte arrays.
// Breaks on: Words whose distance is above 255.

var minDistance = function (word1, word2) {
    const n = word2.length;
    let above = Uint8Array.from({ length: n + 1 }, (_, j) => j);
    for (let i = 1; i <= word1.length; i++) {
        const row = new Uint8Array(n + 1);
        row[0] = i;
        for (let j = 1; j <= n; j++)
            row[j] =
                word1[i - 1] === word2[j - 1]
                    ? above[j - 1]
                    : 1 + Math.min(above[j - 1], above[j], row[j - 1]);
        above = row;
    }
    return above[n];
};
