# Hold one number of each list in a min-heap. The range can shrink only if the least is replaced
# by the next of its list.
# Time O(n log k) for n numbers in k lists, space O(k).

import heapq


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        chosen = [(numbers[0], row, 0) for row, numbers in enumerate(nums)]
        heapq.heapify(chosen)
        high = max(numbers[0] for numbers in nums)
        best = [chosen[0][0], high]
        while True:
            low, row, place = chosen[0]
            if high - low < best[1] - best[0]:
                best = [low, high]
            if place + 1 == len(nums[row]):
                return best
            following = nums[row][place + 1]
            high = max(high, following)
            heapq.heapreplace(chosen, (following, row, place + 1))
