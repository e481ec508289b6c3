# expect: wrong-answer
# Assumes that twenty different weights balance as well as their common factor and the parity of their sum allow.
from math import gcd


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        if len(set(stones)) >= 20:
            factor = gcd(*stones)
            return sum(stones) // factor % 2 * factor
        differences = {0}
        for stone in stones:
            differences = {after for before in differences for after in (before + stone, abs(before - stone))}
        return min(differences)
