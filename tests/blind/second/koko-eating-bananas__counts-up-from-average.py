# Mistake: The speed is raised one at a time from the average, which can be far below the answer.
# Breaks on: It fails on one huge pile beside a small one with no spare hours.
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        speed = (sum(piles) + h - 1) // h
        while sum((pile + speed - 1) // speed for pile in piles) > h:
            speed += 1
        return speed
