// Mistake: A start of zero is taken to mean that no merged start has been found yet.
// Breaks on: It fails on a new interval that joins an interval starting at zero and then another.
var insert = function (intervals, newInterval) {
    const before = [];
    const after = [];
    let start = null;
    let end = newInterval[1];
    for (const interval of intervals) {
        if (interval[1] < newInterval[0]) before.push(interval);
        else if (interval[0] > newInterval[1]) after.push(interval);
        else {
            if (!start) start = Math.min(interval[0], newInterval[0]);
            end = Math.max(end, interval[1]);
        }
    }
    return [...before, [start ?? newInterval[0], end], ...after];
};
