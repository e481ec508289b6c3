# Move the digits over one at a time, and test for overflow before each step.
# Python's % rounds down, so the sign is set aside first.
# Time O(log x), space O(1).


class Solution:
    def reverse(self, x: int) -> int:
        limit = 2**31 if x < 0 else 2**31 - 1
        rest, result = abs(x), 0
        while rest:
            rest, digit = divmod(rest, 10)
            if result > (limit - digit) // 10:
                return 0
            result = result * 10 + digit
        return -result if x < 0 else result
