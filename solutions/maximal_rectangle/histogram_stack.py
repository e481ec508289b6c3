# The runs of ones that end in a row form a histogram. A stack of rising bars
# gives each bar its widest rectangle when a lower one arrives; a last bar of
# height 0 empties the stack.
# Time O(rows * columns), extra space O(columns).


class Solution:
    def maximalRectangle(self, matrix: list[list[str]]) -> int:
        heights = [0] * len(matrix[0])
        largest = 0
        for cells in matrix:
            heights = [height + 1 if cell == "1" else 0 for height, cell in zip(heights, cells)]
            rising: list[tuple[int, int]] = []
            for column, height in enumerate([*heights, 0]):
                start = column
                while rising and rising[-1][1] >= height:
                    start, taller = rising.pop()
                    largest = max(largest, taller * (column - start))
                rising.append((start, height))
        return largest
