package regions

type cell struct{ row, column int }

// A region is safe if it touches the border. So spread from the border, marking each safe cell with S, and then
// capture every O that is left. O(n) time, O(n) space.
func solve(board [][]byte) {
	rows, columns := len(board), len(board[0])
	var pending []cell
	for row := 0; row < rows; row++ {
		pending = append(pending, cell{row, 0}, cell{row, columns - 1})
	}
	for column := 0; column < columns; column++ {
		pending = append(pending, cell{0, column}, cell{rows - 1, column})
	}

	for len(pending) > 0 {
		last := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		row, column := last.row, last.column
		if row < 0 || row >= rows || column < 0 || column >= columns || board[row][column] != 'O' {
			continue
		}
		board[row][column] = 'S'
		pending = append(pending, cell{row - 1, column}, cell{row + 1, column})
		pending = append(pending, cell{row, column - 1}, cell{row, column + 1})
	}

	for _, letters := range board {
		for column, letter := range letters {
			if letter == 'S' {
				letters[column] = 'O'
			} else {
				letters[column] = 'X'
			}
		}
	}
}
