# Measure a run, and then write its short form behind the reading index. That form is never longer
# than the run, so nothing unread is overwritten.
# Time O(n), space O(1).


class Solution:
    def compress(self, chars: list[str]) -> int:
        read = written = 0
        while read < len(chars):
            character, start = chars[read], read
            while read < len(chars) and chars[read] == character:
                read += 1
            length = read - start
            for symbol in character + (str(length) if length > 1 else ""):
                chars[written] = symbol
                written += 1
        return written
