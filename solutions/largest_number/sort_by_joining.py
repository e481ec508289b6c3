# Sort so that a comes before b when a followed by b is greater than b followed
# by a.
# Time O(n log n), extra space O(n).

from functools import cmp_to_key


def compare(a: str, b: str) -> int:
    if a + b == b + a:
        return 0
    return -1 if a + b > b + a else 1


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        texts = sorted(map(str, nums), key=cmp_to_key(compare))
        return "0" if texts[0] == "0" else "".join(texts)
