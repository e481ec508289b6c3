# Mistake: Each word is searched for separately, without a trie.
# Breaks on: It fails on a uniform board with many words that fail on their last letter.
class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        m, n = len(board), len(board[0])

        def spell(word, i, r, c):
            if not (0 <= r < m and 0 <= c < n) or board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True
            board[r][c] = "#"
            found = any(
                spell(word, i + 1, y, x)
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
            )
            board[r][c] = word[i]
            return found

        return [
            word
            for word in words
            if any(spell(word, 0, r, c) for r in range(m) for c in range(n))
        ]
