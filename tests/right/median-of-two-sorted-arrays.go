// Package p0004 solves https://leetcode.com/problems/median-of-two-sorted-arrays/
package p0004

func findMedianSortedArrays(nums1 []int, nums2 []int) float64 {
	n := len(nums1) + len(nums2)
	return float64(kth(nums1, nums2, (n+1)/2)+kth(nums1, nums2, n/2+1)) / 2
}

func kth(a, b []int, k int) int {
	switch {
	case len(a) == 0:
		return b[k-1]
	case len(b) == 0:
		return a[k-1]
	case k == 1:
		return min(a[0], b[0])
	}
	i, j := min(len(a), k/2), min(len(b), k/2)
	if a[i-1] < b[j-1] {
		return kth(a[i:], b, k-i)
	}
	return kth(a, b[j:], k-j)
}

func min[T int | float64](a, b T) T {
	if a < b {
		return a
	}
	return b
}
