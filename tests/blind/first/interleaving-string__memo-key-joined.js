// Mistake: The memo key joins the two indices without a separator.
// Breaks on: Strings long enough that the positions 1, 10 and 11, 0 both come up.

var isInterleave = function (s1, s2, s3) {
    if (s1.length + s2.length !== s3.length) return false;
    const memo = new Map();
    const can = (i, j) => {
        if (i + j === s3.length) return true;
        const key = `${i}${j}`;
        if (!memo.has(key))
            memo.set(
                key,
                (s1[i] === s3[i + j] && can(i + 1, j)) || (s2[j] === s3[i + j] && can(i, j + 1)),
            );
        return memo.get(key);
    };
    return can(0, 0);
};
