# Each item belongs at its own index, and again n places later.
# Time O(n), space O(n) for the answer.


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        # In everyday Python, `nums + nums` does the same.
        n = len(nums)
        doubled = [0] * (2 * n)
        for index, value in enumerate(nums):
            doubled[index] = doubled[index + n] = value
        return doubled
