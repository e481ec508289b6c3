enum Cell { Dead, Live, Dying, Born }

/**
 Do not return anything, modify board in-place instead.
 */
function gameOfLife(board: number[][]): void {
    board.forEach((row, i) => row.forEach((v, j) => {
        let c = 0;
        for (const a of [-1, 0, 1]) for (const b of [-1, 0, 1]) {
            const x = board[i + a]?.[j + b];
            if ((a || b) && (x === Cell.Live || x === Cell.Dying)) c++;
        }
        if (v === Cell.Live && (c < 2 || c > 3)) row[j] = Cell.Dying;
        if (v === Cell.Dead && c === 3) row[j] = Cell.Born;
    }));
    for (const row of board) row.forEach((v, j) => { row[j] = v % 2; });
};
