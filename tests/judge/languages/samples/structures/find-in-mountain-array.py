class Solution:
    def findInMountainArray(self, target: int, mountain_arr: "MountainArray") -> int:
        def first(low, high, holds):
            while low < high:
                middle = (low + high) // 2
                low, high = (low, middle) if holds(middle) else (middle + 1, high)
            return low

        get, last = mountain_arr.get, mountain_arr.length() - 1
        peak = first(0, last, lambda index: get(index) > get(index + 1))
        rising = first(0, peak, lambda index: get(index) >= target)
        falling = first(peak, last, lambda index: get(index) <= target)
        return next((index for index in (rising, falling) if get(index) == target), -1)
