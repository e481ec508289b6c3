# Mistake: The length is padded to two digits and read back as two, although a string may have 200 characters.
# Breaks on: It fails on a string of at least 100 characters.
class Codec:
    def encode(self, strs: List[str]) -> str:
        return "".join(f"{len(s):02d}{s}" for s in strs)

    def decode(self, s: str) -> List[str]:
        result = []
        i = 0
        while i < len(s):
            end = i + 2 + int(s[i : i + 2])
            result.append(s[i + 2 : end])
            i = end
        return result
