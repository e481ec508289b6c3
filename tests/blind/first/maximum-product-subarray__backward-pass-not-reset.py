# Mistake: The backward pass does not restart its product after a zero.
# Breaks on: A best product that is a suffix of a stretch before a zero.

class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best, product = max(nums), 1
        for x in nums:
            product = (product or 1) * x
            best = max(best, product)
        product = 1
        for x in reversed(nums):
            product *= x
            best = max(best, product)
        return best
