import "sort"

func smallestRange(nums [][]int) []int {
	type item struct{ val, list int }
	var all []item
	for i, row := range nums {
		for _, v := range row {
			all = append(all, item{v, i})
		}
	}
	sort.Slice(all, func(a, b int) bool { return all[a].val < all[b].val })
	count := make([]int, len(nums))
	covered, left := 0, 0
	lo, hi := -1000000, 1000000
	for _, it := range all {
		if count[it.list] == 0 {
			covered++
		}
		count[it.list]++
		for covered == len(nums) {
			first := all[left]
			if it.val-first.val < hi-lo {
				lo, hi = first.val, it.val
			}
			count[first.list]--
			if count[first.list] == 0 {
				covered--
			}
			left++
		}
	}
	return []int{lo, hi}
}
