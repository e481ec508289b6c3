# Two strings repeat one block exactly when joining them in either order gives the same text. The
# longest such block is as long as the gcd of their lengths.
# Time O(n), space O(n).

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if str1 + str2 != str2 + str1:
            return ""
        return str1[: gcd(len(str1), len(str2))]
