# Add the columns from the right with a carry, and reverse the digits at the end.
# Time O(n), space O(n).

from itertools import zip_longest


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits = []
        carry = 0
        for first, second in zip_longest(reversed(a), reversed(b), fillvalue="0"):
            carry, digit = divmod(int(first) + int(second) + carry, 2)
            digits.append(str(digit))
        if carry:
            digits.append("1")
        return "".join(reversed(digits))
