package randompick

import (
	"math/rand"
	"sort"
	"time"
)

type Solution struct {
	prefix []int
	rng    *rand.Rand
}

func Constructor(w []int) Solution {
	for i := 1; i < len(w); i++ {
		w[i] += w[i-1]
	}
	return Solution{w, rand.New(rand.NewSource(time.Now().UnixNano()))}
}

func (s *Solution) PickIndex() int {
	return sort.SearchInts(s.prefix, s.rng.Intn(s.prefix[len(s.prefix)-1])+1)
}
