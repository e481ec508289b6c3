# Gather words until the next does not fit. Then divide the spaces among the gaps, with the
# remainder going to the leftmost. The last line and lone words are padded on the right.
# Time and space O(n) for n characters of output.


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        def justify(line: list[str], spaces: int) -> str:
            if len(line) == 1:
                return line[0].ljust(maxWidth)
            each, wider = divmod(spaces, len(line) - 1)
            padded = [word + " " * (each + (gap < wider)) for gap, word in enumerate(line[:-1])]
            return "".join(padded) + line[-1]

        lines = []
        line: list[str] = []
        letters = 0
        for word in words:
            if letters + len(line) + len(word) > maxWidth:
                lines.append(justify(line, maxWidth - letters))
                line, letters = [], 0
            line.append(word)
            letters += len(word)
        lines.append(" ".join(line).ljust(maxWidth))
        return lines
