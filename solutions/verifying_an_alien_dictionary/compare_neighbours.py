# Look up the rank of each letter in a table. Two neighbours are ordered by their first
# difference, or by their lengths if they have none.
# Time O(n) for n letters in all, space O(1).


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        rank = {letter: place for place, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for ours, theirs in zip(first, second):
                if ours != theirs:
                    return rank[ours] < rank[theirs]
            return len(first) <= len(second)

        return all(in_order(words[index - 1], words[index]) for index in range(1, len(words)))
