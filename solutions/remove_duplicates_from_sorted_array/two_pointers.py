# The front of the list holds the values kept. A value joins them if it differs from the last.
# Time O(n), space O(1).


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 1
        for value in nums:
            if value != nums[kept - 1]:
                nums[kept] = value
                kept += 1
        return kept
