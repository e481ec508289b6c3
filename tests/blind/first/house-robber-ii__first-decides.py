# Mistake: It solves the row once and, if both ends were taken, just drops the cheaper end.
# Breaks on: A circle where dropping an end frees a neighbour worth taking.

class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) <= 3:
            return max(nums)
        skip, take = (0, False), (nums[0], True)
        for x in nums[1:]:
            skip, take = max(skip, take, key=lambda s: (s[0], not s[1])), (
                skip[0] + x,
                skip[1],
            )
        last = take[0] - min(nums[0], nums[-1]) if take[1] else take[0]
        return max(skip[0], last)
