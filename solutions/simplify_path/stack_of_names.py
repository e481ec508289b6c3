# A stack holds the names from the root to the current directory. A name is
# pushed, and ".." pops one if there is any.
# Time O(n), extra space O(n).


class Solution:
    def simplifyPath(self, path: str) -> str:
        names: list[str] = []
        for part in path.split("/"):
            if part == "..":
                if names:
                    names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
