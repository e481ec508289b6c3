/*
 * @lc app=leetcode.cn id=76 lang=golang
 *
 * [76] 最小覆盖子串
 */
package leetcode

// @lc code=start
func minWindow(s string, t string) string {
	var need [128]int
	for _, c := range t {
		need[c]++
	}
	missing, l, best := len(t), 0, ""
	for r, c := range s {
		if need[c] > 0 {
			missing--
		}
		need[c]--
		for ; missing == 0; l++ {
			if best == "" || r-l+1 < len(best) {
				best = s[l : r+1]
			}
			need[s[l]]++
			if need[s[l]] > 0 {
				missing++
			}
		}
	}
	return best
}

// @lc code=end
