// Mistake: The counts are sorted with the default comparison, which orders them as text.
// Breaks on: It fails on a task that occurs ten times beside one that occurs twice.
var leastInterval = function (tasks, n) {
    const counts = new Array(26).fill(0);
    for (const task of tasks) counts[task.charCodeAt(0) - 65]++;
    counts.sort();
    const most = counts[25];
    const tied = counts.filter((count) => count === most).length;
    return Math.max(tasks.length, (most - 1) * (n + 1) + tied);
};
