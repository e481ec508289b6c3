func palindromePairs(words []string) [][]int {
	isPal := func(s string) bool {
		for i, j := 0, len(s)-1; i < j; i, j = i+1, j-1 {
			if s[i] != s[j] {
				return false
			}
		}
		return true
	}
	rev := map[string]int{}
	for i, w := range words {
		b := []byte(w)
		for l, r := 0, len(b)-1; l < r; l, r = l+1, r-1 {
			b[l], b[r] = b[r], b[l]
		}
		rev[string(b)] = i
	}
	res := [][]int{}
	for i, w := range words {
		for c := 0; c <= len(w); c++ {
			if isPal(w[c:]) {
				if j, ok := rev[w[:c]]; ok && j != i {
					res = append(res, []int{i, j})
				}
			}
			if c > 0 && isPal(w[:c]) {
				if j, ok := rev[w[c:]]; ok && j != i {
					res = append(res, []int{j, i})
				}
			}
		}
	}
	return res
}
