# Backtrack over the empty cells, with a set of used digits for each row, column and box.
# It takes O(9^e) time at worst, for e empty cells.
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        rows = [set() for _ in range(9)]
        cols = [set() for _ in range(9)]
        boxes = [set() for _ in range(9)]
        empty = []
        for r in range(9):
            for c in range(9):
                if board[r][c] == ".":
                    empty.append((r, c))
                else:
                    rows[r].add(board[r][c])
                    cols[c].add(board[r][c])
                    boxes[r // 3 * 3 + c // 3].add(board[r][c])

        def backtrack(i):
            if i == len(empty):
                return True
            r, c = empty[i]
            b = r // 3 * 3 + c // 3
            for digit in "123456789":
                if digit in rows[r] or digit in cols[c] or digit in boxes[b]:
                    continue
                board[r][c] = digit
                rows[r].add(digit)
                cols[c].add(digit)
                boxes[b].add(digit)
                if backtrack(i + 1):
                    return True
                board[r][c] = "."
                rows[r].remove(digit)
                cols[c].remove(digit)
                boxes[b].remove(digit)
            return False

        backtrack(0)
