# A negative item turns the smallest product into the largest, so keep both for runs that end at
# the current item.
# Time O(n), space O(1).


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        smallest = largest = 1
        best = nums[0]
        for number in nums:
            candidates = (number, smallest * number, largest * number)
            smallest, largest = min(candidates), max(candidates)
            best = max(best, largest)
        return best
