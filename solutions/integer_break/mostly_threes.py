# Parts of 3 are the best value. Take them until at most 4 is left, and keep that as the last
# part.
# Time O(n), extra space O(1).


class Solution:
    def integerBreak(self, n: int) -> int:
        # These two would be better left whole, which is not allowed.
        if n <= 3:
            return n - 1
        product = 1
        while n > 4:
            n -= 3
            product *= 3
        return product * n
