# A set holds the last k values. A value that is already in it has a copy that
# is near enough.
# Time O(n), extra space O(min(n, k)).


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        window: set[int] = set()
        for index, value in enumerate(nums):
            if value in window:
                return True
            window.add(value)
            if index >= k:
                window.remove(nums[index - k])
        return False
