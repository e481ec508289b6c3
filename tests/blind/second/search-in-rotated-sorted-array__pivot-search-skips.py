# Mistake: The search for the drop moves its upper end past the middle, which may itself be the least item.
# Breaks on: It fails on a least item that is met as the middle of a range.
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        n = len(nums)
        lo, hi = 0, n - 1
        while lo < hi:
            mid = (lo + hi) // 2
            if nums[mid] > nums[hi]:
                lo = mid + 1
            else:
                hi = mid - 1
        shift = lo
        lo, hi = 0, n - 1
        while lo <= hi:
            mid = (lo + hi) // 2
            i = (mid + shift) % n
            if nums[i] == target:
                return i
            if nums[i] < target:
                lo = mid + 1
            else:
                hi = mid - 1
        return -1
