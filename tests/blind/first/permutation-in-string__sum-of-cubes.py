# Mistake: Windows are compared by the sum of the cubes of their letter ranks alone.
# Breaks on: Different letters with equal sums of cubes.

class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        weight = lambda ch: (ord(ch) - 96) ** 3
        goal = sum(map(weight, s1))
        window = 0
        for i, ch in enumerate(s2):
            window += weight(ch)
            if i >= len(s1):
                window -= weight(s2[i - len(s1)])
            if i >= len(s1) - 1 and window == goal:
                return True
        return False
