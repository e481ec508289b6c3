# One group must make half of the total. Mark the sums that can be made, from the top down so that
# each item is used once.
# Time O(n * total), space O(total).


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = [True] + [False] * half
        for number in nums:
            for total in range(half, number - 1, -1):
                if reachable[total - number]:
                    reachable[total] = True
        return reachable[half]
