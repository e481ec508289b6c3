// Mistake: The last end is tested for truth, so an interval that ends at zero is never merged.
// Breaks on: The interval from zero to zero beside another that starts at zero.

var insert = function (intervals, newInterval) {
    const all = [...intervals, newInterval].sort((a, b) => a[0] - b[0]);
    const result = [];
    for (const [start, end] of all) {
        const lastEnd = result.at(-1)?.[1];
        if (lastEnd && start <= lastEnd) result.at(-1)[1] = Math.max(lastEnd, end);
        else result.push([start, end]);
    }
    return result;
};
