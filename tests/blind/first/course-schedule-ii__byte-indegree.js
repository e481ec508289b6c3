// Mistake: In-degrees are stored in bytes.
// Breaks on: A course with more than 256 prerequisites.

var findOrder = function (numCourses, prerequisites) {
    const next = Array.from({ length: numCourses }, () => []);
    const waiting = new Uint8Array(numCourses);
    for (const [a, b] of prerequisites) {
        next[b].push(a);
        waiting[a]++;
    }
    const order = [...waiting.keys()].filter((c) => waiting[c] === 0);
    for (const course of order)
        for (const other of next[course]) if (--waiting[other] === 0) order.push(other);
    return order.length === numCourses ? order : [];
};
