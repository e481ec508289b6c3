# Mistake: Letters are ranked by the depth at which a breadth-first search first meets them, not by the longest chain.
# Breaks on: It fails on a letter that is reached both directly and through a longer chain.
class Solution:
    def alienOrder(self, words: List[str]) -> str:
        after = {ch: set() for word in words for ch in word}
        for a, b in zip(words, words[1:]):
            pair = next(((x, y) for x, y in zip(a, b) if x != y), None)
            if pair:
                after[pair[0]].add(pair[1])
            elif len(a) > len(b):
                return ""

        def reach(start):
            seen = list(after[start])
            for ch in seen:
                seen += [x for x in after[ch] if x not in seen]
            return seen

        if any(ch in reach(ch) for ch in after):
            return ""
        order = [ch for ch in after if all(ch not in later for later in after.values())]
        for ch in order:
            order += [x for x in sorted(after[ch]) if x not in order]
        return "".join(order)
