# For each opening bracket, push the bracket that must close it. Each closing
# bracket must match the top, and nothing may be left over.
# Time O(n), extra space O(n).

CLOSING = {"(": ")", "[": "]", "{": "}"}


class Solution:
    def isValid(self, s: str) -> bool:
        awaited = []
        for bracket in s:
            if bracket in CLOSING:
                awaited.append(CLOSING[bracket])
            elif not awaited or awaited.pop() != bracket:
                return False
        return not awaited
