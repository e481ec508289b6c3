# A trie whose edges are whole names. A node is a file if it has pieces of content.
# A call takes one look-up for each name in its path, plus the size of its text or the sorting of
# its answer. Space O(n) for n characters given.


class Entry:
    def __init__(self) -> None:
        self.children: dict[str, Entry] = {}
        self.pieces: list[str] = []


class FileSystem:
    def __init__(self) -> None:
        self.root = Entry()

    def ls(self, path: str) -> list[str]:
        entry = self._walk(path)
        if entry.pieces:
            return [path.rpartition("/")[2]]
        return sorted(entry.children)

    def mkdir(self, path: str) -> None:
        self._walk(path)

    def addContentToFile(self, filePath: str, content: str) -> None:
        self._walk(filePath).pieces.append(content)

    def readContentFromFile(self, filePath: str) -> str:
        return "".join(self._walk(filePath).pieces)

    def _walk(self, path: str) -> Entry:
        """Follows a path, and creates whatever is missing."""
        entry = self.root
        for name in filter(None, path.split("/")):
            if name not in entry.children:
                entry.children[name] = Entry()
            entry = entry.children[name]
        return entry
