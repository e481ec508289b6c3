# Sort, and fill the row from the left. Equal values must be used in their sorted order, so each
# arrangement is built in only one way.
# Time O(n * n!), extra space O(n).


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        used = [False] * len(nums)
        row: list[int] = []
        arrangements: list[list[int]] = []

        def extend() -> None:
            if len(row) == len(nums):
                arrangements.append(row.copy())
                return
            for index, value in enumerate(nums):
                out_of_turn = index > 0 and value == nums[index - 1] and not used[index - 1]
                if used[index] or out_of_turn:
                    continue
                used[index] = True
                row.append(value)
                extend()
                row.pop()
                used[index] = False

        extend()
        return arrangements
