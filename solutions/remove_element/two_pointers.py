# Copy each item that stays to the next free place at the front.
# Time O(n), space O(1).


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        kept = 0
        for value in nums:
            if value != val:
                nums[kept] = value
                kept += 1
        return kept
