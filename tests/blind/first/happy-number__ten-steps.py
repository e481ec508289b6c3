# Mistake: It gives up after six steps, which is enough for small numbers only.
# Breaks on: A happy number with a long chain.

class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(6):
            n = sum(int(d) ** 2 for d in str(n))
            if n == 1:
                return True
        return False
