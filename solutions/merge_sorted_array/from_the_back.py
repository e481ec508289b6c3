# Fill the free room from the back with the greater of the last unused items. Once nums2 is used
# up, the rest is in place.
# Time O(m + n), space O(1).


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        while n > 0:
            place = m + n - 1
            if m > 0 and nums1[m - 1] > nums2[n - 1]:
                m -= 1
                nums1[place] = nums1[m]
            else:
                n -= 1
                nums1[place] = nums2[n]
