# Mistake: The strings are joined by a separator that is assumed never to occur.
# Breaks on: A string that holds the separator.

class Codec:
    def encode(self, strs: List[str]) -> str:
        return "<SEP>".join(strs)

    def decode(self, s: str) -> List[str]:
        return s.split("<SEP>")
