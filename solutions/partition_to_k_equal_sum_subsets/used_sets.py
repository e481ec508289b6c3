# Fill the groups one after another. The set of numbers used so far fixes how full the open group
# is, so each set needs to be reached only once.
# Time O(n * 2^n), extra space O(2^n).


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        share, left_over = divmod(sum(nums), k)
        if left_over:
            return False
        # For each set that can be reached, the sum in the open group.
        filled = {0: 0}
        everything = (1 << len(nums)) - 1
        for used in range(everything):
            if used not in filled:
                continue
            for index, number in enumerate(nums):
                if not used & (1 << index) and filled[used] + number <= share:
                    filled[used | (1 << index)] = (filled[used] + number) % share
        return everything in filled
