# The last weight is the difference between two groups of stones. Find the heaviest group that
# weighs at most half the total.
# Time O(n * s) for a total s, extra space O(s).


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        total = sum(stones)
        half = total // 2
        reachable = {0}
        for stone in stones:
            reachable |= {weight + stone for weight in reachable if weight + stone <= half}
        return total - 2 * max(reachable)
