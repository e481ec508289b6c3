# Binary search for the least speed that is fast enough. It takes O(n log m) time, where m is the largest pile.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        left, right = 1, max(piles)
        while left < right:
            mid = (left + right) // 2
            hours = sum(math.ceil(pile / mid) for pile in piles)
            if hours <= h:
                right = mid
            else:
                left = mid + 1
        return left
