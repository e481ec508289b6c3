# Deal the letters, commonest first, into the even positions and then the odd ones. This works
# unless one letter has more copies than there are even positions.
# Time O(n), space O(n).

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        groups = Counter(s).most_common()
        evens = (len(s) + 1) // 2
        if groups[0][1] > evens:
            return ""
        letters = "".join(letter * count for letter, count in groups)
        arranged = [""] * len(s)
        arranged[0::2] = letters[:evens]
        arranged[1::2] = letters[evens:]
        return "".join(arranged)
