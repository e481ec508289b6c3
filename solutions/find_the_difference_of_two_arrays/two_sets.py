# Sets drop the repeats, and answer at once whether a value is present.
# Time O(n + m), space O(n + m).


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = set(nums1), set(nums2)
        return [list(first - second), list(second - first)]
