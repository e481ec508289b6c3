# Remember the index of every value passed, and look up the partner of each new value.
# Time O(n), space O(n).


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for index, value in enumerate(nums):
            if target - value in index_of:
                return [index_of[target - value], index]
            index_of[value] = index
        return []
