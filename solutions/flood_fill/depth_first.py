# Paint outwards from the start. The new colour marks a pixel as done, which works only if it
# differs from the old one.
# Time and extra space O(n) for n pixels.


class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        original = image[sr][sc]

        def paint(row: int, column: int) -> None:
            if 0 <= row < len(image) and 0 <= column < len(image[0]) and image[row][column] == original:
                image[row][column] = color
                for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                    paint(r, c)

        if original != color:
            paint(sr, sc)
        return image
