package main

import (
	"container/heap"
	"fmt"
)

type maxHeap [][]int

func dist(p []int) int { return p[0]*p[0] + p[1]*p[1] }

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return dist(h[i]) > dist(h[j]) }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(x any)        { *h = append(*h, x.([]int)) }
func (h *maxHeap) Pop() any {
	x := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return x
}

func kClosest(points [][]int, k int) [][]int {
	h := &maxHeap{}
	for _, p := range points {
		heap.Push(h, p)
		if h.Len() > k {
			heap.Pop(h)
		}
	}
	return *h
}

func main() {
	fmt.Println(kClosest([][]int{{1, 3}, {-2, 2}}, 1))
}
