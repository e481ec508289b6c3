# Move 32 bits from the low end of the number to the low end of the result.
# Time O(1), space O(1).


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for position in range(32):
            bit = (n >> position) & 1
            result = (result << 1) | bit
        return result
