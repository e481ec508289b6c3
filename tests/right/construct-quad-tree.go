func construct(grid [][]int) *Node {
    var build func(r, c, n int) *Node
    build = func(r, c, n int) *Node {
        for _, row := range grid[r : r+n] {
            if slices.Contains(row[c:c+n], 1-grid[r][c]) {
                h := n / 2
                return &Node{true, false, build(r, c, h), build(r, c+h, h), build(r+h, c, h), build(r+h, c+h, h)}
            }
        }
        return &Node{Val: grid[r][c] == 1, IsLeaf: true}
    }
    return build(0, 0, len(grid))
}
