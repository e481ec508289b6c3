# The reachable indices form a prefix, so one number describes them all.
# Time O(n), space O(1).


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for index, jump in enumerate(nums):
            if index > reach:
                return False
            reach = max(reach, index + jump)
        return True
