# Mistake: The search keeps only the current path and never remembers courses that were already cleared.
# Breaks on: It fails on a layered graph with very many paths.
class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        needs = defaultdict(list)
        for a, b in prerequisites:
            needs[a].append(b)
        path = set()

        def possible(course):
            if course in path:
                return False
            path.add(course)
            ok = all(possible(other) for other in needs[course])
            path.remove(course)
            return ok

        return all(possible(course) for course in range(numCourses))
