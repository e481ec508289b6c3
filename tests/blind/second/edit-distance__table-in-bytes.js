// Mistake: The table is made of byte arrays, although a distance may reach 500.
// Breaks on: It fails on words that are more than 255 edits apart.
var minDistance = function (word1, word2) {
    let row = Uint8Array.from({ length: word2.length + 1 }, (_, j) => j);
    for (let i = 1; i <= word1.length; i++) {
        const next = new Uint8Array(word2.length + 1);
        next[0] = i;
        for (let j = 1; j <= word2.length; j++) {
            const change = word1[i - 1] === word2[j - 1] ? 0 : 1;
            next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + change);
        }
        row = next;
    }
    return row[word2.length];
};
