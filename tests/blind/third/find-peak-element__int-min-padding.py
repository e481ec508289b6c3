class Solution:
    def findPeakElement(self, nums: List[int]) -> int:
        low = -2**31
        a = [low] + nums + [low]
        for i in range(1, len(a) - 1):
            if a[i - 1] < a[i] > a[i + 1]:
                return i - 1
        return -1
