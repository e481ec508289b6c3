# Store the words in a trie. A letter follows one child, and a dot tries all.
# Time O(L) to add L letters and O(26^2 L) to search, space O(all letters added).


class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.ends_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        def fits(node: TrieNode, start: int) -> bool:
            for place in range(start, len(word)):
                letter = word[place]
                if letter == ".":
                    return any(fits(child, place + 1) for child in node.children.values())
                if letter not in node.children:
                    return False
                node = node.children[letter]
            return node.ends_word

        return fits(self.root, 0)
