# Only the high bits that both ends share stay fixed over the range. Shift the ends right until
# they agree, and shift the result back.
# Time O(log right), space O(1).


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        dropped = 0
        while left != right:
            left >>= 1
            right >>= 1
            dropped += 1
        return left << dropped
