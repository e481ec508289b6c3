# Mistake: The window is scanned again whenever its maximum leaves, which can happen at every step.
# Breaks on: It fails on a long list that never rises, with a wide window.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        best = max(nums[:k])
        result = [best]
        for i in range(k, len(nums)):
            if nums[i] > best:
                best = nums[i]
            elif nums[i - k] == best:
                best = max(nums[i - k + 1 : i + 1])
            result.append(best)
        return result
