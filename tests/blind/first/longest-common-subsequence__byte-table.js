// Mistake: The table rows are byte arrays.
// Breaks on: A common subsequence longer than 255 letters.

var longestCommonSubsequence = function (text1, text2) {
    const n = text2.length;
    let above = new Uint8Array(n + 1);
    for (const ch of text1) {
        const row = new Uint8Array(n + 1);
        for (let j = 1; j <= n; j++)
            row[j] = ch === text2[j - 1] ? above[j - 1] + 1 : Math.max(above[j], row[j - 1]);
        above = row;
    }
    return above[n];
};
