// Mistake: Dead ends are keyed by the two positions joined without a separator.
// Breaks on: It fails on strings long enough for two pairs of positions to share a key.
var isInterleave = function (s1, s2, s3) {
    if (s1.length + s2.length !== s3.length) return false;
    const seen = new Set();
    const weave = (i, j) => {
        if (i + j === s3.length) return true;
        const key = `${i}${j}`;
        if (seen.has(key)) return false;
        seen.add(key);
        return (s1[i] === s3[i + j] && weave(i + 1, j)) || (s2[j] === s3[i + j] && weave(i, j + 1));
    };
    return weave(0, 0);
};
