class Solution:
    def smallestRange(self, nums: List[List[int]]) -> List[int]:
        k = len(nums)
        pos = [0] * k
        best = [-10**6, 10**6]
        while True:
            lo, hi, at = 10**6, -10**6, 0
            for i in range(k):
                v = nums[i][pos[i]]
                if v < lo:
                    lo, at = v, i
                if v > hi:
                    hi = v
            if hi - lo < best[1] - best[0]:
                best = [lo, hi]
            pos[at] += 1
            if pos[at] == len(nums[at]):
                return best
