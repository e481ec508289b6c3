# In order of start, each meeting must end by the time that the next begins.
# Time O(n log n), extra space O(1) besides the sort.


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        return all(intervals[index - 1][1] <= intervals[index][0] for index in range(1, len(intervals)))
