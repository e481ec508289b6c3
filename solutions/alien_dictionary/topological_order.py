# The first difference between neighbouring words orders two letters. Keep taking a letter that no
# remaining letter must precede.
# Time O(n) for n characters, space O(1).


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        earlier: dict[str, set[str]] = {letter: set() for word in words for letter in set(word)}
        for word, following in zip(words, words[1:]):
            for first, second in zip(word, following):
                if first != second:
                    earlier[second].add(first)
                    break
            else:
                if len(word) > len(following):
                    return ""

        order = []
        left = set(earlier)
        while left:
            ready = [letter for letter in left if earlier[letter].isdisjoint(left)]
            if not ready:
                return ""
            order.append(min(ready))
            left.remove(order[-1])
        return "".join(order)
