# expect: wrong-answer
# Keys a pair by its digits with nothing between them, so [11, 2] passes for [1, 12].
class Solution:
    def findJudge(self, n: int, trust: list[list[int]]) -> int:
        pairs = {f"{a}{b}" for a, b in trust}
        people = set(range(1, n + 1))
        candidates = people - {a for a, _ in trust}
        if len(candidates) != 1:
            return -1
        judge = candidates.pop()
        return judge if all(f"{person}{judge}" in pairs for person in people - {judge}) else -1
