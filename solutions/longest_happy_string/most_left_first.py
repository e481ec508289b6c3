# Write the letter with the most copies left, among those that would not make three in a row.
# Time and space O(a + b + c).


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        left = {"a": a, "b": b, "c": c}
        happy: list[str] = []
        while allowed := [letter for letter in left if left[letter] and happy[-2:] != [letter, letter]]:
            chosen = max(allowed, key=lambda letter: left[letter])
            left[chosen] -= 1
            happy.append(chosen)
        return "".join(happy)
