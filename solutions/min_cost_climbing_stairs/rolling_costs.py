# The cheapest way onto a step comes from one of the two below it. The top is reached from one of
# the last two.
# Time O(n), space O(1).


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        lower = upper = 0
        for price in cost:
            lower, upper = upper, price + min(lower, upper)
        return min(lower, upper)
