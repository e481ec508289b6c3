function solve(board: string[][]): void {
    const m = board.length, n = board[0].length;
    const st: Array<[number, number]> = [];
    for (let i = 0; i < m; i++) st.push([i, 0], [i, n - 1]);
    for (let j = 0; j < n; j++) st.push([0, j], [m - 1, j]);
    while (st.length) {
        const [i, j] = st.pop()!;
        if (board[i]?.[j] !== 'O') continue;
        board[i][j] = 'S';
        st.push([i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]);
    }
    for (let i = 0; i < m; i++) board[i] = board[i].map(c => c === 'S' ? 'O' : 'X');
};
