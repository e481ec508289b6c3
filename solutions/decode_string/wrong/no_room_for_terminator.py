# expect: runtime-error
# The buffer holds 10^5 letters, but not the terminator that follows them.
class Solution:
    def decodeString(self, s: str) -> str:
        buffer = [""] * 100_000
        opened = []
        length = count = 0
        for symbol in s:
            if symbol.isdigit():
                count = count * 10 + int(symbol)
            elif symbol == "[":
                opened.append((length, count))
                count = 0
            elif symbol == "]":
                start, times = opened.pop()
                for letter in buffer[start:length] * (times - 1):
                    buffer[length] = letter
                    length += 1
            else:
                buffer[length] = symbol
                length += 1
        buffer[length] = "\0"
        return "".join(buffer[: buffer.index("\0")])
