package life

// Bit 0 of a cell is its present state, and bit 1 its next. O(n) time, O(1) space.
func gameOfLife(board [][]int) {
	for row, cells := range board {
		for column, cell := range cells {
			neighbours := liveNeighbours(board, row, column)
			if neighbours == 3 || (neighbours == 2 && cell&1 == 1) {
				cells[column] |= 2
			}
		}
	}
	for _, cells := range board {
		for column := range cells {
			cells[column] >>= 1
		}
	}
}

func liveNeighbours(board [][]int, row, column int) int {
	count := -(board[row][column] & 1)
	for _, cells := range board[max(row-1, 0):min(row+2, len(board))] {
		for _, cell := range cells[max(column-1, 0):min(column+2, len(cells))] {
			count += cell & 1
		}
	}
	return count
}
