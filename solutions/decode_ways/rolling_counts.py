# A prefix ends with a one-digit code or a two-digit one, so its count comes from the two counts
# before it.
# Time O(n), space O(1).


class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1
        previous = "0"
        for digit in s:
            alone = one_back if digit != "0" else 0
            paired = two_back if 10 <= int(previous + digit) <= 26 else 0
            two_back, one_back = one_back, alone + paired
            previous = digit
        return one_back
