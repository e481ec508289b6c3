# Loading each day to the full gives the fewest days for a capacity. A larger
# ship never needs more, so binary search for the least that is in time.
# Time O(n log S) for a total weight S, extra space O(1).


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        def days_needed(capacity: int) -> int:
            needed, load = 1, 0
            for weight in weights:
                if load + weight > capacity:
                    needed += 1
                    load = 0
                load += weight
            return needed

        low, high = max(weights), sum(weights)
        while low < high:
            middle = (low + high) // 2
            if days_needed(middle) <= days:
                high = middle
            else:
                low = middle + 1
        return low
