# Water over a column rises to the lower of the highest columns on its two sides. It takes O(n) time and space.
class Solution:
    def trap(self, height: List[int]) -> int:
        n = len(height)
        left_max = [0] * n
        right_max = [0] * n
        left_max[0] = height[0]
        for i in range(1, n):
            left_max[i] = max(left_max[i - 1], height[i])
        right_max[-1] = height[-1]
        for i in range(n - 2, -1, -1):
            right_max[i] = max(right_max[i + 1], height[i])
        water = 0
        for i in range(n):
            water += min(left_max[i], right_max[i]) - height[i]
        return water
