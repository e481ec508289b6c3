// Mistake: Subsets are deduplicated by their values joined without a separator.
// Breaks on: Values that run together, such as minus one and zero beside minus ten.

var subsetsWithDup = function (nums) {
    nums.sort((a, b) => a - b);
    const found = new Map();
    for (let mask = 0; mask < 1 << nums.length; mask++) {
        const subset = nums.filter((_, i) => (mask >> i) & 1);
        found.set(subset.join(""), subset);
    }
    return [...found.values()];
};
