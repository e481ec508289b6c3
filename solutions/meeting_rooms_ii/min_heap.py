# Take meetings by start. A heap holds each room's end time, and a meeting
# reuses the room that frees first if that is soon enough.
# Time O(n log n), extra space O(n).

import heapq


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        rooms: list[int] = []
        for start, end in sorted(intervals):
            if rooms and rooms[0] <= start:
                heapq.heapreplace(rooms, end)
            else:
                heapq.heappush(rooms, end)
        return len(rooms)
