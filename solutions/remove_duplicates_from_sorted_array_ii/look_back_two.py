# The front of the list holds the items kept. A value would be a third copy exactly if it equals
# the second last of them.
# Time O(n), space O(1).


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for value in nums:
            if kept < 2 or value != nums[kept - 2]:
                nums[kept] = value
                kept += 1
        return kept
