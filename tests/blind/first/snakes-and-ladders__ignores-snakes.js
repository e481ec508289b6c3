// Mistake: Snakes are never taken, on the belief that going back cannot help.
// Breaks on: A board where the only way to a good ladder is down a snake.

var snakesAndLadders = function (board) {
    const cells = [
        0,
        ...[...board].reverse().flatMap((row, i) => (i % 2 ? [...row].reverse() : row)),
    ];
    const last = cells.length - 1;
    const moves = new Array(last + 1).fill(-1);
    moves[1] = 0;
    const queue = [1];
    for (const at of queue) {
        for (let step = at + 1; step <= Math.min(at + 6, last); step++) {
            const to = cells[step] === -1 ? step : cells[step];
            if (to > at && moves[to] < 0) {
                moves[to] = moves[at] + 1;
                queue.push(to);
            }
        }
    }
    return moves[last];
};
