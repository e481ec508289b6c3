# Binary search for the least cap on a sum under which k pieces are enough. To test a cap, make
# each piece as long as it can be.
# Time O(n log s) for a total s, extra space O(1).


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def pieces_needed(cap: int) -> int:
            pieces, total = 1, 0
            for number in nums:
                if total + number > cap:
                    pieces += 1
                    total = 0
                total += number
            return pieces

        low, high = max(nums), sum(nums)
        while low < high:
            cap = (low + high) // 2
            if pieces_needed(cap) <= k:
                high = cap
            else:
                low = cap + 1
        return low
