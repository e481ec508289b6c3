class Solution:
    def splitArray(self, nums: List[int], k: int) -> int:
        hi = sum(nums)
        lo = hi // k
        while lo < hi:
            mid = (lo + hi) // 2
            pieces, cur = 1, 0
            for v in nums:
                if cur + v > mid:
                    pieces += 1
                    cur = 0
                cur += v
            if pieces <= k:
                hi = mid
            else:
                lo = mid + 1
        return lo
