# Mistake: The search is capped at twice the average speed, which is not quite enough when many piles are tiny.
# Breaks on: One big pile among many tiny ones with few spare hours.

class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        if h == len(piles):
            return max(piles)
        lo = -(-sum(piles) // h)
        hi = 2 * lo
        while lo < hi:
            mid = (lo + hi) // 2
            if sum(-(-p // mid) for p in piles) <= h:
                hi = mid
            else:
                lo = mid + 1
        return lo
