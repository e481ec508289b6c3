# Keep the longest run that ends here with a rise, and the longest that ends with a fall. Each
# extends the other.
# Time O(n), extra space O(1).


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        rising = falling = longest = 1
        for index in range(1, len(arr)):
            if arr[index] > arr[index - 1]:
                rising, falling = falling + 1, 1
            elif arr[index] < arr[index - 1]:
                rising, falling = 1, rising + 1
            else:
                rising = falling = 1
            longest = max(longest, rising, falling)
        return longest
