package main

import "fmt"

type Queue[T any] struct{ items []T }

func (q *Queue[T]) Push(x T) { q.items = append(q.items, x) }
func (q *Queue[T]) Pop() T {
	x := q.items[0]
	q.items = q.items[1:]
	return x
}

type cell struct{ r, c, t int }

var dirs = []int{0, 1, 0, -1, 0}

func orangesRotting(grid [][]int) int {
	var q Queue[cell]
	fresh, time := 0, 0
	for r, row := range grid {
		for c, v := range row {
			if v == 1 {
				fresh++
			} else if v == 2 {
				q.Push(cell{r, c, 0})
			}
		}
	}
	for len(q.items) > 0 {
		p := q.Pop()
		time = p.t
		for k := 0; k < 4; k++ {
			r, c := p.r+dirs[k], p.c+dirs[k+1]
			if r >= 0 && c >= 0 && r < len(grid) && c < len(grid[0]) && grid[r][c] == 1 {
				grid[r][c] = 2
				fresh--
				q.Push(cell{r, c, p.t + 1})
			}
		}
	}
	if fresh > 0 {
		return -1
	}
	return time
}

func main() {
	fmt.Println(orangesRotting([][]int{{2, 1}, {1, 1}}))
}
