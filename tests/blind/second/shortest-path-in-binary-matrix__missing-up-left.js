// Mistake: The list of directions leaves out the step up and to the left.
// Breaks on: It fails on a maze whose only path takes a step up and to the left.
var shortestPathBinaryMatrix = function (grid) {
    const n = grid.length;
    if (grid[0][0]) return -1;
    const steps = [
        [0, 1],
        [1, 0],
        [1, 1],
        [0, -1],
        [-1, 0],
        [1, -1],
        [-1, 1],
    ];
    const queue = [[0, 0, 1]];
    grid[0][0] = 1;
    for (const [r, c, length] of queue) {
        if (r === n - 1 && c === n - 1) return length;
        for (const [dr, dc] of steps) {
            if (grid[r + dr]?.[c + dc] === 0) {
                grid[r + dr][c + dc] = 1;
                queue.push([r + dr, c + dc, length + 1]);
            }
        }
    }
    return -1;
};
