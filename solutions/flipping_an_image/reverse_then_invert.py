# Reverse each row in place, then invert its bits.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def flipAndInvertImage(self, image: list[list[int]]) -> list[list[int]]:
        for row in image:
            row.reverse()
            for column in range(len(row)):
                row[column] ^= 1
        return image
