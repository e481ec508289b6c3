func construct(grid [][]int) *Node {
	var square func(row, column, side int) *Node
	square = func(row, column, side int) *Node {
		if side == 1 {
			return &Node{Val: grid[row][column] == 1, IsLeaf: true}
		}
		half := side / 2
		a, b := square(row, column, half), square(row, column+half, half)
		c, d := square(row+half, column, half), square(row+half, column+half, half)
		if a.IsLeaf && *a == *b && *a == *c && *a == *d {
			return a
		}
		return &Node{false, false, a, b, c, d}
	}
	return square(0, 0, len(grid))
}
