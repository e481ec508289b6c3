# Read the outer ring of the unread rectangle, then move its four edges
# inwards. A ring that is one row or one column has no way back.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        order: list[int] = []
        while top <= bottom and left <= right:
            order.extend(matrix[top][column] for column in range(left, right + 1))
            order.extend(matrix[row][right] for row in range(top + 1, bottom + 1))
            if top < bottom and left < right:
                order.extend(matrix[bottom][column] for column in range(right - 1, left - 1, -1))
                order.extend(matrix[row][left] for row in range(bottom - 1, top, -1))
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
