# In each slot run the ready task with the most copies left, while the others cool down in a queue.
# It takes time linear in the number of slots, and O(1) space.
class Solution:
    def leastInterval(self, tasks: List[str], n: int) -> int:
        heap = [-count for count in Counter(tasks).values()]
        heapq.heapify(heap)
        cooling = deque()
        time = 0
        while heap or cooling:
            time += 1
            if heap:
                count = heapq.heappop(heap) + 1
                if count:
                    cooling.append((count, time + n))
            if cooling and cooling[0][1] == time:
                heapq.heappush(heap, cooling.popleft()[0])
        return time
