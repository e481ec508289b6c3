func solve(board [][]byte)  {
    m, n := len(board), len(board[0])
    var dfs func(i, j int)
    dfs = func(i, j int) {
        if i < 0 || j < 0 || i >= m || j >= n || board[i][j] != 'O' {
            return
        }
        board[i][j] = '#'
        dfs(i+1, j); dfs(i-1, j); dfs(i, j+1); dfs(i, j-1)
    }
    for i := range m { dfs(i, 0); dfs(i, n-1) }
    for j := range n { dfs(0, j); dfs(m-1, j) }
    for _, row := range board {
        for j, c := range row {
            if c == '#' { row[j] = 'O' } else { row[j] = 'X' }
        }
    }
}
