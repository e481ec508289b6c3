# The rows, end to end, form one sorted list. Search that list, turning each
# position into a row and a column.
# Time O(log n) for n cells, extra space O(1).


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        columns = len(matrix[0])
        low, high = 0, len(matrix) * columns
        while low < high:
            middle = (low + high) // 2
            row, column = divmod(middle, columns)
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                low = middle + 1
            else:
                high = middle
        return False
