# A stretch that ends here sums to k once for every earlier prefix whose sum is k less than the
# present one. Count the prefix sums as they occur.
# Time O(n), space O(n).

from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = Counter({0: 1})
        total = stretches = 0
        for value in nums:
            total += value
            stretches += seen[total - k]
            seen[total] += 1
        return stretches
