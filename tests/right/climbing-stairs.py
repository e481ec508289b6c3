# The ways to reach a step are those of the two steps below it, added. It takes O(n) time and O(1) space.
class Solution:
    def climbStairs(self, n: int) -> int:
        a, b = 1, 1
        for _ in range(n - 1):
            a, b = b, a + b
        return b
