# Each number doubles the list: every subset so far stays, and also appears with the number added.
# Time O(n * 2^n), no space beside the answer.


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for number in nums:
            subsets += [[*subset, number] for subset in subsets]
        return subsets
