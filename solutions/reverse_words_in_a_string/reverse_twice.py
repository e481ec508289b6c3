# Reversing the whole text puts the words in order, but spells them backwards. Move each word left
# over the spare spaces, and reverse it again.
# Time O(n), extra space O(n), since a Python string cannot be changed.


class Solution:
    def reverseWords(self, s: str) -> str:
        text = list(reversed(s))
        read = write = 0
        while read < len(text):
            if text[read] == " ":
                read += 1
                continue
            if write:
                text[write] = " "
                write += 1
            start = write
            while read < len(text) and text[read] != " ":
                text[write] = text[read]
                read += 1
                write += 1
            text[start:write] = reversed(text[start:write])
        return "".join(text[:write])
