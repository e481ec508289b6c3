# A stack holds the positions of the unmatched brackets. After a pair is matched, everything since
# the position on top is balanced.
# Time and extra space O(n).


class Solution:
    def longestValidParentheses(self, s: str) -> int:
        # The bottom entry is the last stray ")", or the position before the string.
        unmatched = [-1]
        longest = 0
        for position, bracket in enumerate(s):
            if bracket == "(":
                unmatched.append(position)
                continue
            unmatched.pop()
            if unmatched:
                longest = max(longest, position - unmatched[-1])
            else:
                unmatched.append(position)
        return longest
