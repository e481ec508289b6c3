# Keep taking a course that has no prerequisites left (Kahn's algorithm). It takes O(V + E) time and space.
class Solution:
    def findOrder(self, numCourses: int, prerequisites: List[List[int]]) -> List[int]:
        graph = defaultdict(list)
        indegree = [0] * numCourses
        for course, before in prerequisites:
            graph[before].append(course)
            indegree[course] += 1
        queue = deque(i for i in range(numCourses) if indegree[i] == 0)
        order = []
        while queue:
            course = queue.popleft()
            order.append(course)
            for after in graph[course]:
                indegree[after] -= 1
                if indegree[after] == 0:
                    queue.append(after)
        return order if len(order) == numCourses else []
