# Mistake: A trie node is deleted once its word is found and the search below it returns, even if longer words remain.
# Breaks on: It fails on a longer word that can be spelt only from a later start than its prefix.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = {}
        for word in words:
            node = root
            for ch in word:
                node = node.setdefault(ch, {})
            node["$"] = word
        m, n = len(board), len(board[0])
        found = []

        def walk(r, c, parent):
            ch = board[r][c]
            node = parent.get(ch)
            if node is None:
                return
            word = node.pop("$", None)
            if word:
                found.append(word)
            board[r][c] = "#"
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < m and 0 <= x < n:
                    walk(y, x, node)
            board[r][c] = ch
            if word or not node:
                del parent[ch]

        for r in range(m):
            for c in range(n):
                walk(r, c, root)
        return found
