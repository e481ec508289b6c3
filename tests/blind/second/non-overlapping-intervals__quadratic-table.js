// Mistake: The longest chain is found by comparing every pair of intervals.
// Breaks on: It fails on a long list of intervals.
var eraseOverlapIntervals = function (intervals) {
    intervals.sort((a, b) => a[0] - b[0]);
    const chain = new Array(intervals.length).fill(1);
    let best = 1;
    for (let i = 1; i < intervals.length; i++) {
        for (let j = 0; j < i; j++) {
            if (intervals[j][1] <= intervals[i][0]) chain[i] = Math.max(chain[i], chain[j] + 1);
        }
        best = Math.max(best, chain[i]);
    }
    return intervals.length - best;
};
