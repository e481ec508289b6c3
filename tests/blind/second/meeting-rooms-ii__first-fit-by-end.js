// Mistake: Meetings are sorted by end and put in the first room that is free, not the one that fits best.
// Breaks on: It fails on a late long meeting whose only free room was given to a short one.
var minMeetingRooms = function (intervals) {
    intervals.sort((a, b) => a[1] - b[1]);
    const rooms = [];
    for (const [start, end] of intervals) {
        const free = rooms.findIndex((busyUntil) => busyUntil <= start);
        if (free < 0) rooms.push(end);
        else rooms[free] = end;
    }
    return rooms.length;
};
