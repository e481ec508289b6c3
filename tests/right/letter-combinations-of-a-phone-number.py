# Try each letter of each digit in turn. It takes O(n 4^n) time.
class Solution:
    def letterCombinations(self, digits: str) -> List[str]:
        letters = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv", "9": "wxyz"}
        result = []

        def backtrack(i, current):
            if i == len(digits):
                result.append(current)
                return
            for ch in letters[digits[i]]:
                backtrack(i + 1, current + ch)

        if digits:
            backtrack(0, "")
        return result
