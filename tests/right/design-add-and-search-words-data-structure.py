# Keep the words in a trie, and try every child at a dot.
# For L letters and d dots, adding takes O(L) time and searching O(26^d L).
class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_word = False


class WordDictionary:
    def __init__(self):
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for ch in word:
            if ch not in node.children:
                node.children[ch] = TrieNode()
            node = node.children[ch]
        node.is_word = True

    def search(self, word: str) -> bool:
        def dfs(node, i):
            if i == len(word):
                return node.is_word
            if word[i] == ".":
                return any(dfs(child, i + 1) for child in node.children.values())
            return word[i] in node.children and dfs(node.children[word[i]], i + 1)

        return dfs(self.root, 0)
