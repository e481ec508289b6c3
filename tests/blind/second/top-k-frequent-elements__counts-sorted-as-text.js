// Mistake: The pairs of count and value are sorted with the default comparison, which orders them as text.
// Breaks on: It fails on a count of ten or more beside a count of one digit.
var topKFrequent = function (nums, k) {
    const counts = new Map();
    for (const x of nums) counts.set(x, (counts.get(x) || 0) + 1);
    const pairs = [...counts].map(([value, count]) => [count, value]);
    return pairs
        .sort()
        .slice(-k)
        .map((pair) => pair[1]);
};
