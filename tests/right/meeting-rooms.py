# Sort by start, and compare each meeting with the one before. It takes O(n log n) time.
class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        intervals.sort(key=lambda x: x[0])
        return all(intervals[i - 1][1] <= intervals[i][0] for i in range(1, len(intervals)))
