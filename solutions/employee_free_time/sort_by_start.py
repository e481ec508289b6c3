# Sort everyone's intervals by start. A gap lies between the latest end so far
# and a start that comes after it.
# Time O(n log n), extra space O(n).


class Solution:
    def employeeFreeTime(self, schedule: list[list[Interval]]) -> list[Interval]:
        shifts = sorted((shift for employee in schedule for shift in employee), key=lambda shift: shift.start)
        gaps = []
        busy_until = shifts[0].end
        for shift in shifts:
            if shift.start > busy_until:
                gaps.append(Interval(busy_until, shift.start))
            busy_until = max(busy_until, shift.end)
        return gaps
