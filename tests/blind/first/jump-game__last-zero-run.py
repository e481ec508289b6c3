# Mistake: Each zero must be jumped over completely, except that the last cell is skipped, but the look back covers only 1000 cells.
# Breaks on: A jump longer than 1000 over a run of zeros.

class Solution:
    def canJump(self, nums: List[int]) -> bool:
        MAX_JUMP = 1000
        for i in range(len(nums) - 1):
            if nums[i] == 0 and not any(
                j + nums[j] > i for j in range(i - 1, max(-1, i - MAX_JUMP - 1), -1)
            ):
                return False
        return True
