# Dijkstra's algorithm: handle arrivals in order of time. The first one at each node is final, and
# the last of those is the answer.
# Time O(n + e log e) for e links, space O(n + e).

from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for source, target, delay in times:
            links[source].append((target, delay))

        reached = set()
        arrivals = [(0, k)]
        while arrivals:
            time, node = heappop(arrivals)
            if node in reached:
                continue
            reached.add(node)
            if len(reached) == n:
                return time
            for target, delay in links[node]:
                heappush(arrivals, (time + delay, target))
        return -1
