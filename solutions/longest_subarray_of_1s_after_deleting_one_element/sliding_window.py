# Keep the longest window that ends here and holds at most one zero. It loses one item, whether it
# has a zero or not.
# Time O(n), space O(1).


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        start = after_zero = longest = 0
        for end, num in enumerate(nums):
            if num == 0:
                start, after_zero = after_zero, end + 1
            longest = max(longest, end - start)
        return longest
