# Track ones minus zeros. A stretch is even when that balance is the same at both its ends, so
# remember where each balance first occurred.
# Time O(n), space O(n).


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_seen = {0: 0}
        balance = longest = 0
        for length, bit in enumerate(nums, start=1):
            balance += 1 if bit else -1
            first = first_seen.setdefault(balance, length)
            longest = max(longest, length - first)
        return longest
