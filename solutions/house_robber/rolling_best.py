# Either skip a house and keep the best so far, or add it to the best from two houses back.
# Time O(n), space O(1).


class Solution:
    def rob(self, nums: list[int]) -> int:
        two_back = best = 0
        for coins in nums:
            two_back, best = best, max(best, two_back + coins)
        return best
