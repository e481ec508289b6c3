# Mistake: Every zero is removed from the reversed digits, not only the leading ones, when the number ends in zero.
# Breaks on: It fails on a number that ends in zero and has another zero inside.
class Solution:
    def reverse(self, x: int) -> int:
        digits = str(abs(x))[::-1]
        if digits.startswith("0"):
            digits = digits.replace("0", "") or "0"
        result = int(digits) * (-1 if x < 0 else 1)
        return result if -(2**31) <= result < 2**31 else 0
