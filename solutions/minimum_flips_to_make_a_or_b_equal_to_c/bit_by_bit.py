# Positions are independent. Where c has a 0, every 1 of a and b must go. Where it has a 1, one
# flip is needed if both have a 0.
# Time O(log n) for numbers up to n, space O(1).


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while a or b or c:
            ones = (a & 1) + (b & 1)
            if (c & 1) == 0:
                flips += ones
            elif ones == 0:
                flips += 1
            a, b, c = a >> 1, b >> 1, c >> 1
        return flips
