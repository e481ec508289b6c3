# Scan each row from the right, keeping the place where the next stone would come to rest, and
# write straight into the turned box.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def rotateTheBox(self, boxGrid: list[list[str]]) -> list[list[str]]:
        rows, columns = len(boxGrid), len(boxGrid[0])
        turned = [["."] * rows for _ in range(columns)]
        for column, cells in enumerate(reversed(boxGrid)):
            floor = columns
            for row in reversed(range(columns)):
                if cells[row] == "*":
                    turned[row][column] = "*"
                    floor = row
                elif cells[row] == "#":
                    floor -= 1
                    turned[floor][column] = "#"
        return turned
