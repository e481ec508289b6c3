# The indices that take the same number of jumps form a stretch. Walk through it to find how far
# the next one extends, and count a jump on leaving it.
# Time O(n), space O(1).


class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = stretch_end = reach = 0
        for index in range(len(nums) - 1):
            reach = max(reach, index + nums[index])
            if index == stretch_end:
                jumps += 1
                stretch_end = reach
        return jumps
