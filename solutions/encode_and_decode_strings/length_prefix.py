# Write each string as its length, a # and its text. The decoder never searches inside the text.
# Time O(n), extra space O(n).


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}#{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        position = 0
        while position < len(s):
            mark = s.index("#", position)
            position = mark + 1 + int(s[position:mark])
            strs.append(s[mark + 1 : position])
        return strs
