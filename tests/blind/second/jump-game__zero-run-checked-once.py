# Mistake: Each zero is checked only against jumps that start after the previous zero.
# Breaks on: It fails on one jump that clears two separate zeros.
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        start = 0
        for i in range(len(nums) - 1):
            if nums[i] == 0:
                if not any(j + nums[j] > i for j in range(start, i)):
                    return False
                if nums[i + 1] != 0:
                    start = i + 1
        return True
