# Mistake: The quickselect sends all items equal to the pivot to one side, which is quadratic on repeats.
# Breaks on: It fails on a long list of equal values.
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        goal = len(nums) - k
        lo, hi = 0, len(nums) - 1
        while True:
            pick = random.randint(lo, hi)
            nums[pick], nums[hi] = nums[hi], nums[pick]
            split = lo
            for i in range(lo, hi):
                if nums[i] <= nums[hi]:
                    nums[i], nums[split] = nums[split], nums[i]
                    split += 1
            nums[split], nums[hi] = nums[hi], nums[split]
            if split == goal:
                return nums[split]
            if split < goal:
                lo = split + 1
            else:
                hi = split - 1
