# Keep the indices of the items that no later one in the window beats. Their values fall, so the
# front is the maximum.
# Time O(n), space O(k).

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates: deque[int] = deque()
        maxima = []
        for index, value in enumerate(nums):
            while candidates and nums[candidates[-1]] <= value:
                candidates.pop()
            candidates.append(index)
            if candidates[0] <= index - k:
                candidates.popleft()
            if index + 1 >= k:
                maxima.append(nums[candidates[0]])
        return maxima
