# Read from the end, where a count of unused backspaces tells whether a letter
# survives. Compare the survivors as they come.
# Time O(n + m), extra space O(1).

from collections.abc import Iterator
from itertools import zip_longest


def survivors(keys: str) -> Iterator[str]:
    backspaces = 0
    for key in reversed(keys):
        if key == "#":
            backspaces += 1
        elif backspaces:
            backspaces -= 1
        else:
            yield key


class Solution:
    def backspaceCompare(self, s: str, t: str) -> bool:
        return all(left == right for left, right in zip_longest(survivors(s), survivors(t)))
