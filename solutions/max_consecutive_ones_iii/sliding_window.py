# Keep the longest window that ends at the current item and holds at most k
# zeros.
# Time O(n), extra space O(1).


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        start = zeros = longest = 0
        for end, value in enumerate(nums):
            if value == 0:
                zeros += 1
            while zeros > k:
                if nums[start] == 0:
                    zeros -= 1
                start += 1
            longest = max(longest, end - start + 1)
        return longest
