package main

import "fmt"

func numIslands(grid [][]byte) int {
	total := 0
	for i := range grid {
		for j := range grid[i] {
			total += sink(grid, i, j)
		}
	}
	return total
}

// Versenkt die ganze Insel
func sink(g [][]byte, i, j int) int {
	if i < 0 || j < 0 || i == len(g) || j == len(g[0]) || g[i][j] != '1' {
		return 0
	}
	g[i][j] = '0'
	for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		sink(g, i+d[0], j+d[1])
	}
	return 1
}

func main() {
	fmt.Println(numIslands([][]byte{[]byte("110"), []byte("001")}))
}
