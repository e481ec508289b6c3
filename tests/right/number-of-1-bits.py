# Clear the lowest set bit until none is left. It takes one step for each set bit.
class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        while n:
            n &= n - 1
            count += 1
        return count
