// Mistake: Live cells are keyed by row and column joined without a separator.
// Breaks on: It fails on a board that is large enough for two cells to share a key.
var gameOfLife = function (board) {
    const live = new Set();
    board.forEach((row, r) => row.forEach((cell, c) => cell && live.add(`${r}${c}`)));
    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) {
            let count = 0;
            for (let y = r - 1; y <= r + 1; y++) {
                for (let x = c - 1; x <= c + 1; x++) {
                    if ((y !== r || x !== c) && live.has(`${y}${x}`)) count++;
                }
            }
            board[r][c] = count === 3 || (count === 2 && board[r][c]) ? 1 : 0;
        }
    }
};
