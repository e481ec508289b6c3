// Mistake: The changes at each time are stored in signed bytes.
// Breaks on: More than 127 meetings that start together.

var minMeetingRooms = function (intervals) {
    const delta = new Int8Array(1e6 + 1);
    for (const [start, end] of intervals) {
        delta[start]++;
        delta[end]--;
    }
    let open = 0,
        best = 0;
    for (const d of delta) {
        open += d;
        best = Math.max(best, open);
    }
    return best;
};
