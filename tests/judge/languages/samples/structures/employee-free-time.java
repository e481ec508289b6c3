class Solution {
    public List<Interval> employeeFreeTime(List<List<Interval>> schedule) {
        List<Interval> busy = schedule.stream().flatMap(List::stream).sorted((a, b) -> a.start - b.start).toList();
        List<Interval> free = new ArrayList<>();
        int end = busy.get(0).end;
        for (Interval interval : busy) {
            if (interval.start > end) free.add(new Interval(end, interval.start));
            end = Math.max(end, interval.end);
        }
        return free;
    }
}
