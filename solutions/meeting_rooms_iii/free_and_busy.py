# Take the meetings by start. One heap holds the free rooms by number, and another the busy ones
# by end and number.
# Time O(m log m + m log n) for m meetings, space O(m + n).

import heapq


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        held = [0] * n
        free = list(range(n))
        busy: list[tuple[int, int]] = []
        for start, end in sorted(meetings):
            while busy and busy[0][0] <= start:
                heapq.heappush(free, heapq.heappop(busy)[1])
            if free:
                begins, room = start, heapq.heappop(free)
            else:
                begins, room = heapq.heappop(busy)
            heapq.heappush(busy, (begins + end - start, room))
            held[room] += 1
        return held.index(max(held))
