# Start from the empty string, and for each digit extend every string by each letter of its key.
# Time and space O(n * 4^n).


KEYS = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words = [""]
        for digit in digits:
            words = [word + letter for word in words for letter in KEYS[digit]]
        return words
