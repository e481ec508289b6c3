# Kahn's algorithm: keep taking a course with no unmet prerequisite. Courses on or behind a cycle
# never become ready.
# Time and space O(courses + pairs).


class Solution:
    def findOrder(self, numCourses: int, prerequisites: list[list[int]]) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        missing = [0] * numCourses
        for course, needed in prerequisites:
            unlocks[needed].append(course)
            missing[course] += 1
        ready = [course for course in range(numCourses) if missing[course] == 0]
        order = []
        while ready:
            course = ready.pop()
            order.append(course)
            for later in unlocks[course]:
                missing[later] -= 1
                if missing[later] == 0:
                    ready.append(later)
        return order if len(order) == numCourses else []
