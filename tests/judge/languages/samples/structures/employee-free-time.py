class Solution:
    def employeeFreeTime(self, schedule: "[[Interval]]") -> "[Interval]":
        busy = sorted(chain(*schedule), key=attrgetter("start"))
        free, end = [], busy[0].end
        for interval in busy:
            if interval.start > end:
                free.append(Interval(end, interval.start))
            end = max(end, interval.end)
        return free
