# The items with a plus must add up to (total + target) / 2. Count the subsets with that sum.
# Time O(n * total), space O(total).


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        total = sum(nums)
        wanted, odd = divmod(total + target, 2)
        if odd or abs(target) > total:
            return 0
        ways = [1] + [0] * wanted
        for number in nums:
            for subtotal in reversed(range(number, wanted + 1)):
                ways[subtotal] += ways[subtotal - number]
        return ways[wanted]
