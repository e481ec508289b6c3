# Walk the board and a trie of the words together, and prune branches that are used up.
# It takes O(mn 3^L) time at worst, for words of up to L letters.
class TrieNode:
    def __init__(self):
        self.children = {}
        self.word = None


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = TrieNode()
        for word in words:
            node = root
            for ch in word:
                if ch not in node.children:
                    node.children[ch] = TrieNode()
                node = node.children[ch]
            node.word = word

        m, n = len(board), len(board[0])
        result = []

        def dfs(r, c, parent):
            ch = board[r][c]
            node = parent.children[ch]
            if node.word:
                result.append(node.word)
                node.word = None
            board[r][c] = "#"
            for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                nr, nc = r + dr, c + dc
                if 0 <= nr < m and 0 <= nc < n and board[nr][nc] in node.children:
                    dfs(nr, nc, node)
            board[r][c] = ch
            if not node.children:
                del parent.children[ch]

        for r in range(m):
            for c in range(n):
                if board[r][c] in root.children:
                    dfs(r, c, root)
        return result
