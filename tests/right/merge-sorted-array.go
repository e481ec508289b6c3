package array_test

import (
	"reflect"
	"testing"
)

func merge(nums1 []int, m int, nums2 []int, n int) {
	for n > 0 {
		if m > 0 && nums1[m-1] > nums2[n-1] {
			nums1[m+n-1] = nums1[m-1]
			m--
		} else {
			nums1[m+n-1] = nums2[n-1]
			n--
		}
	}
}

func TestMerge(t *testing.T) {
	a := []int{1, 3, 0}
	merge(a, 2, []int{2}, 1)
	if !reflect.DeepEqual(a, []int{1, 2, 3}) {
		t.Fatalf("got %v", a)
	}
}
