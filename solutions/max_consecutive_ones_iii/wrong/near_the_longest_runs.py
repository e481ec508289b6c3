# expect: wrong-answer
# Tries only the windows that hold one of the 100 longest runs of 1s. The best may join short runs.
class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        zeros = [-1] + [index for index, value in enumerate(nums) if value == 0] + [len(nums)]
        last = len(zeros) - 1
        longest = sorted(range(last), key=lambda run: zeros[run] - zeros[run + 1])[:100]
        best = tried = 0
        for run in sorted(longest):
            for first in range(max(tried, run - k), run + 1):
                best = max(best, zeros[min(first + k + 1, last)] - zeros[first] - 1)
            tried = run
        return best
