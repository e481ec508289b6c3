# Take the courses in topological order. Each hands itself and its set of
# prerequisites, a bitmask, to the courses that need it.
# Time O(n + p + q) for p pairs and q queries, counting a union of masks as one
# step. Extra space O(n + p).


class Solution:
    def checkIfPrerequisite(
        self, numCourses: int, prerequisites: list[list[int]], queries: list[list[int]]
    ) -> list[bool]:
        followers: list[list[int]] = [[] for _ in range(numCourses)]
        unmet = [0] * numCourses
        for before, after in prerequisites:
            followers[before].append(after)
            unmet[after] += 1

        needs = [0] * numCourses
        ready = [course for course in range(numCourses) if unmet[course] == 0]
        while ready:
            course = ready.pop()
            for follower in followers[course]:
                needs[follower] |= needs[course] | (1 << course)
                unmet[follower] -= 1
                if unmet[follower] == 0:
                    ready.append(follower)
        return [bool(needs[after] & (1 << before)) for before, after in queries]
