func minKnightMoves(x int, y int) int {
	const off = 310
	var seen [2*off + 1][2*off + 1]bool
	dirs := [8][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}
	queue := [][2]int{{off, off}}
	seen[off][off] = true
	for steps := 0; len(queue) > 0; steps++ {
		var next [][2]int
		for _, p := range queue {
			if p[0] == x+off && p[1] == y+off {
				return steps
			}
			for _, d := range dirs {
				a, b := p[0]+d[0], p[1]+d[1]
				if a >= 0 && b >= 0 && a <= 2*off && b <= 2*off && !seen[a][b] {
					seen[a][b] = true
					next = append(next, [2]int{a, b})
				}
			}
		}
		queue = next
	}
	return -1
}
