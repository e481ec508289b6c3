type node struct {
    next [26]*node
    word string
}

func findWords(board [][]byte, words []string) (res []string) {
    root := &node{}
    for _, w := range words {
        p := root
        for _, c := range w {
            if p.next[c-'a'] == nil {
                p.next[c-'a'] = &node{}
            }
            p = p.next[c-'a']
        }
        p.word = w
    }
    var dfs func(i, j int, p *node)
    dfs = func(i, j int, p *node) {
        if i < 0 || j < 0 || i >= len(board) || j >= len(board[0]) || board[i][j] == '#' {
            return
        }
        c := board[i][j]
        if p = p.next[c-'a']; p == nil {
            return
        }
        if p.word != "" {
            res = append(res, p.word)
            p.word = ""
        }
        board[i][j] = '#'
        dfs(i+1, j, p)
        dfs(i-1, j, p)
        dfs(i, j+1, p)
        dfs(i, j-1, p)
        board[i][j] = c
    }
    for i := range board {
        for j := range board[i] {
            dfs(i, j, root)
        }
    }
    return
}
