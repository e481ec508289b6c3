/*
// Definition for an Interval.
class Interval {
    public int start;
    public int end;

    public Interval() {}

    public Interval(int _start, int _end) {
        start = _start;
        end = _end;
    }
};
*/
class Solution {
    public List<Interval> employeeFreeTime(List<List<Interval>> schedule) {
        List<Interval> all = schedule.stream().flatMap(List::stream)
            .sorted(Comparator.comparingInt((Interval i) -> i.start)).collect(Collectors.toList());
        List<Interval> res = new ArrayList<>();
        int end = all.get(0).end;
        for (Interval i : all) {
            if (i.start > end) res.add(new Interval(end, i.start));
            end = Math.max(end, i.end);
        }
        return res;
    }
}
