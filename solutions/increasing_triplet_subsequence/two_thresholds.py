# Keep the least value so far, and the least value that ends an increasing
# pair. Anything above the second completes a triplet.
# Time O(n), extra space O(1).

from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        least = least_second = inf
        for value in nums:
            if value <= least:
                least = value
            elif value <= least_second:
                least_second = value
            else:
                return True
        return False
