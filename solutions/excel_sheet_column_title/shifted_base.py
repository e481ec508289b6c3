# Write the number in base 26 with digits from 1 to 26. Taking 1 off before each division turns
# those into ordinary remainders.
# Time O(log n), space O(log n).

from string import ascii_uppercase


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters = []
        while columnNumber:
            columnNumber, index = divmod(columnNumber - 1, 26)
            letters.append(ascii_uppercase[index])
        return "".join(reversed(letters))
