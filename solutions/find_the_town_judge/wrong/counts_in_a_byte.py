# expect: wrong-answer
# Counts in a byte how many people each one trusts, so 256 of them look like none.
class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        given, received = bytearray(n + 1), [0] * (n + 1)
        for a, b in trust:
            given[a] = (given[a] + 1) & 255
            received[b] += 1
        return next((person for person in range(1, n + 1) if not given[person] and received[person] == n - 1), -1)
