# Keep a stack of the days that still wait for a warmer one. It takes O(n) time and space.
class Solution:
    def dailyTemperatures(self, temperatures: List[int]) -> List[int]:
        result = [0] * len(temperatures)
        stack = []
        for i, temp in enumerate(temperatures):
            while stack and temp > stack[-1][0]:
                _, day = stack.pop()
                result[day] = i - day
            stack.append((temp, i))
        return result
