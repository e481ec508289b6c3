# Mistake: It fills the half greedily from each starting item, which is not a full search.
# Breaks on: An array where every greedy fill takes an item that blocks the exact sum.

class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        total = sum(nums)
        if total % 2:
            return False
        nums.sort(reverse=True)
        for start in range(len(nums)):
            left = total // 2
            for x in nums[start:]:
                if x <= left:
                    left -= x
            if left == 0:
                return True
        return False
