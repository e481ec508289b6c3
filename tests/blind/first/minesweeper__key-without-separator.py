# Mistake: Queued cells are keyed by the row and column joined without a separator.
# Breaks on: A board with cells such as row 1 column 10 and row 11 column 0.

class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
            return board
        queue, seen = [(r, c)], {f"{r}{c}"}
        for r, c in queue:
            near = [
                (i, j)
                for i in range(max(r - 1, 0), min(r + 2, len(board)))
                for j in range(max(c - 1, 0), min(c + 2, len(board[0])))
            ]
            mines = sum(board[i][j] == "M" for i, j in near)
            board[r][c] = str(mines) if mines else "B"
            if mines:
                continue
            for i, j in near:
                if board[i][j] == "E" and f"{i}{j}" not in seen:
                    seen.add(f"{i}{j}")
                    queue.append((i, j))
        return board
