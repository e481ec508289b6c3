# A sequence ends in some number, after a sequence for the sum less that number. Count them for
# each sum in increasing order.
# Time O(n * target), extra space O(target).


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            ways[total] = sum(ways[total - number] for number in nums if number <= total)
        return ways[target]
