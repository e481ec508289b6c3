# Mistake: The search gives up after six steps.
# Breaks on: It fails on a happy number that needs seven steps.
class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(6):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
