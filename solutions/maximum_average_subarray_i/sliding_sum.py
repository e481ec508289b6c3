# Windows of one length rank by their sums. Slide the sum along, and divide the
# best one once at the end.
# Time O(n), extra space O(1).


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        best = total = sum(nums[index] for index in range(k))
        for end in range(k, len(nums)):
            total += nums[end] - nums[end - k]
            best = max(best, total)
        return best / k
