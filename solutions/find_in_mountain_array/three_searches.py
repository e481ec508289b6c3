# One binary search finds the peak, and one on each side looks for the target.
# Time O(log n), with at most 58 calls of `get`; extra space O(1).

from collections.abc import Callable


def first_where(low: int, high: int, holds: Callable[[int], bool]) -> int:
    """Returns `high` if the test holds for no index before that."""
    while low < high:
        middle = (low + high) // 2
        if holds(middle):
            high = middle
        else:
            low = middle + 1
    return low


class Solution:
    def findInMountainArray(self, target: int, mountainArr: "MountainArray") -> int:
        get = mountainArr.get
        last = mountainArr.length() - 1
        peak = first_where(0, last, lambda index: get(index) > get(index + 1))
        rising = first_where(0, peak, lambda index: get(index) >= target)
        if get(rising) == target:
            return rising
        falling = first_where(peak, last, lambda index: get(index) <= target)
        return falling if get(falling) == target else -1
