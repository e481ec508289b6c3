# Mistake: A cell is revealed only when it leaves the queue, and nothing stops it from being queued and expanded many times.
# Breaks on: It fails on a large empty board.
class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        if board[click[0]][click[1]] == "M":
            board[click[0]][click[1]] = "X"
            return board
        queue = deque([click])
        while queue:
            r, c = queue.popleft()
            around = [
                (y, x)
                for y in range(max(r - 1, 0), min(r + 2, m))
                for x in range(max(c - 1, 0), min(c + 2, n))
            ]
            mines = sum(board[y][x] == "M" for y, x in around)
            board[r][c] = str(mines) if mines else "B"
            if not mines:
                queue.extend((y, x) for y, x in around if board[y][x] == "E")
        return board
