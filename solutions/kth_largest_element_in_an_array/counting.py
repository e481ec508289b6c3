# Count how often each value occurs, then walk down from the largest until k items are passed.
# Time O(n + r), extra space O(r), for the fixed range of r values.

from collections import Counter


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        value = max(counts)
        passed = counts[value]
        while passed < k:
            value -= 1
            passed += counts[value]
        return value
