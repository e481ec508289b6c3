# Mistake: The quickselect uses a two-way partition, which is quadratic on equal values.
# Breaks on: A long array of equal values.

import random


class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        lo, hi, goal = 0, len(nums) - 1, len(nums) - k
        while True:
            p = random.randint(lo, hi)
            nums[p], nums[hi] = nums[hi], nums[p]
            store = lo
            for i in range(lo, hi):
                if nums[i] < nums[hi]:
                    nums[i], nums[store] = nums[store], nums[i]
                    store += 1
            nums[store], nums[hi] = nums[hi], nums[store]
            if store == goal:
                return nums[store]
            if store < goal:
                lo = store + 1
            else:
                hi = store - 1
