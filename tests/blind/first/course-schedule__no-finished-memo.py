# Mistake: The search keeps only the current path and never remembers finished courses.
# Breaks on: An acyclic graph with exponentially many paths.

from collections import defaultdict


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
            for other in needs[course]:
                if not possible(other):
                    return False
            path.remove(course)
            return True

        for course in range(numCourses):
            if not possible(course):
                return False
            needs[course] = []
        return True
