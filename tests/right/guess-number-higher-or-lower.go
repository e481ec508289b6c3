package main

import (
	"cmp"
	"fmt"
)

var pick = 6

// заглушка для локального запуска
func guess(num int) int {
	return cmp.Compare(pick, num)
}

func guessNumber(n int) int {
	lo, hi := 1, n
	for {
		mid := (lo + hi) / 2
		switch guess(mid) {
		case 0:
			return mid
		case -1:
			hi = mid - 1
		default:
			lo = mid + 1
		}
	}
}

func main() {
	fmt.Println(guessNumber(10))
}
