# Work upwards. The cheapest way down from a number is that number plus the cheaper of the two
# ways below it.
# Time O(n^2) for n rows, extra space O(n).


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        cheapest = [0] * (len(triangle) + 1)
        for row in reversed(triangle):
            for index, number in enumerate(row):
                cheapest[index] = number + min(cheapest[index], cheapest[index + 1])
        return cheapest[0]
