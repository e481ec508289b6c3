# Tasks enter a heap in order of arrival, and leave it by duration and index. When it is empty,
# the clock jumps to the next arrival.
# Time O(n log n), space O(n).

import heapq


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = sorted(range(len(tasks)), key=lambda task: tasks[task][0], reverse=True)
        waiting: list[tuple[int, int]] = []
        order = []
        clock = 0
        while coming or waiting:
            while coming and tasks[coming[-1]][0] <= clock:
                task = coming.pop()
                heapq.heappush(waiting, (tasks[task][1], task))
            if waiting:
                duration, task = heapq.heappop(waiting)
                clock += duration
                order.append(task)
            else:
                clock = tasks[coming[-1]][0]
        return order
