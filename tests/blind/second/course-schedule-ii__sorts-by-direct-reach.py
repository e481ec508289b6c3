# Mistake: The reachability closure has its middle course in the innermost loop, so long chains are missed.
# Breaks on: It fails on a long chain or cycle whose courses are numbered out of order.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        needs = [set() for _ in range(numCourses)]
        for a, b in prerequisites:
            needs[a].add(b)
        for a in range(numCourses):
            for b in range(numCourses):
                if b in needs[a]:
                    needs[a] |= needs[b]
        if any(a in needs[a] for a in range(numCourses)):
            return []
        return sorted(range(numCourses), key=lambda a: len(needs[a]))
