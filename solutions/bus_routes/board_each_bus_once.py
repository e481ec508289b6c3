# Search breadth first, where one step is a whole ride. Each bus is boarded
# once, and each stop's list of buses is used once.
# Time and extra space O(n) for n stops on all the routes.

from collections import defaultdict, deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at: dict[int, list[int]] = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop].append(bus)

        boarded: set[int] = set()
        queue = deque([(source, 0)])
        while queue:
            stop, rides = queue.popleft()
            if stop == target:
                return rides
            for bus in buses_at.pop(stop, []):
                if bus not in boarded:
                    boarded.add(bus)
                    queue.extend((reached, rides + 1) for reached in routes[bus])
        return -1
