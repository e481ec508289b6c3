# Mistake: The circle is cut by leaving out the poorer of the two end houses.
# Breaks on: It fails on a best choice that uses the poorer end house.
class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        row = nums[1:] if nums[0] < nums[-1] else nums[:-1]
        skip = take = 0
        for coins in row:
            skip, take = max(skip, take), skip + coins
        return max(skip, take)
