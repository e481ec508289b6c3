// Mistake: Subsets are kept in a map keyed by their values joined without a separator.
// Breaks on: Values such as one, zero and ten, which run together.

var subsets = function (nums) {
    const found = new Map([["", []]]);
    for (const x of nums)
        for (const subset of [...found.values()]) {
            const grown = [...subset, x];
            found.set(grown.join(""), grown);
        }
    return [...found.values()];
};
