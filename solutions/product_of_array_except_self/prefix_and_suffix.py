# Fill the answer with the product to the left of each item, then multiply in that to its right.
# Time O(n), extra space O(1).


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = [1] * len(nums)
        for index in range(1, len(nums)):
            products[index] = products[index - 1] * nums[index - 1]
        suffix = 1
        for index in reversed(range(len(nums))):
            products[index] *= suffix
            suffix *= nums[index]
        return products
