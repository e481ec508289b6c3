# Score a point for being trusted, and lose one for trusting. Only a judge
# reaches n - 1.
# Time O(n + t) for t pairs, extra space O(n).


class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        scores = [0] * (n + 1)
        for truster, trusted in trust:
            scores[truster] -= 1
            scores[trusted] += 1
        for person in range(1, n + 1):
            if scores[person] == n - 1:
                return person
        return -1
