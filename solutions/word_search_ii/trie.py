# Put the words in a trie, and search the board and the trie together. A word is taken out of the
# trie when it is found, and so is a branch with no words left.
# Time O(letters + cells * 3^length), extra space O(letters).

from typing import Any

WORD = "$"


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        trie: dict[str, Any] = {}
        for word in words:
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node[WORD] = word

        rows, columns = len(board), len(board[0])
        found: list[str] = []

        def search(row: int, column: int, parent: dict[str, Any]) -> None:
            letter = board[row][column]
            node = parent[letter]
            if WORD in node:
                found.append(node.pop(WORD))
            board[row][column] = "#"
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node:
                    search(r, c, node)
            board[row][column] = letter
            if not node:
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in trie:
                    search(row, column, trie)
        return found
