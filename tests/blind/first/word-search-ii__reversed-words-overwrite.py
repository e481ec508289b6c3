# Mistake: Words are sometimes reversed before insertion, so a word can overwrite its own reverse in the trie.
# Breaks on: A list with both a word that starts with a run of equal letters and its reverse.

class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = {}
        for word in words:
            node = root
            for ch in (word[::-1] if word.startswith(word[0] * 3) else word):
                node = node.setdefault(ch, {})
            node["$"] = word
        found = []

        def visit(r, c, parent):
            ch = board[r][c]
            node = parent.get(ch)
            if node is None:
                return
            if "$" in node:
                found.append(node.pop("$"))
            board[r][c] = "#"
            for i, j in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= i < len(board) and 0 <= j < len(board[0]):
                    visit(i, j, node)
            board[r][c] = ch
            if not node:
                del parent[ch]

        for r in range(len(board)):
            for c in range(len(board[0])):
                visit(r, c, root)
        return found
