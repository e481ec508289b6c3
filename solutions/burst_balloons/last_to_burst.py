# For every two balloons that stay, find the best way to clear those between them, by trying each
# as the last to burst.
# Time O(n^3), space O(n^2).


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        best = [[0] * len(row) for _ in row]
        for left in reversed(range(len(row))):
            from_left = best[left]
            for right in range(left + 2, len(row)):
                walls = row[left] * row[right]
                from_left[right] = max(
                    from_left[last] + walls * row[last] + best[last][right] for last in range(left + 1, right)
                )
        return best[0][-1]
