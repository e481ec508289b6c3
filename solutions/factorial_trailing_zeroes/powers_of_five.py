# Each final zero needs a factor of 5, and twos are plentiful. Count the multiples of 5, then
# those of 25, and so on.
# Time O(log n), space O(1).


class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        while n:
            n //= 5
            zeros += n
        return zeros
