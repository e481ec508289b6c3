# expect: wrong-answer
# Compares the two joins as doubles, as JavaScript's subtraction of strings does, which loses the last of 17 digits.
from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        order = cmp_to_key(lambda a, b: float(b + a) - float(a + b))
        return "".join(sorted(map(str, nums), key=order)).lstrip("0") or "0"
