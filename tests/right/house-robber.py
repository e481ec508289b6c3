# At each house, take the better of robbing it and skipping it. It takes O(n) time and O(1) space.
class Solution:
    def rob(self, nums: List[int]) -> int:
        previous, best = 0, 0
        for num in nums:
            previous, best = best, max(best, previous + num)
        return best
