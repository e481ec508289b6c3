# Each node is a dictionary from a next letter to a child, with one special key for a word that
# ends there.
# Time O(L) a call for L letters, space O(all letters inserted).

from typing import Any, Optional

END = "$"


class Trie:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = True

    def search(self, word: str) -> bool:
        node = self._find(word)
        return node is not None and END in node

    def startsWith(self, prefix: str) -> bool:
        return self._find(prefix) is not None

    def _find(self, prefix: str) -> Optional[dict[str, Any]]:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return None
            node = node[letter]
        return node
