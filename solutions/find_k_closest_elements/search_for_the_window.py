# The answer is a window of k items. It should move right while its first item is farther below x
# than the item after it is above. Binary search for where that stops.
# Time O(log n + k), extra space O(1).


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            start = (low + high) // 2
            if x - arr[start] > arr[start + k] - x:
                low = start + 1
            else:
                high = start
        return arr[low : low + k]
