class Solution {
public:
    vector<Interval> employeeFreeTime(vector<vector<Interval>> schedule) {
        vector<Interval> busy, free;
        for (auto& own : schedule) busy.insert(busy.end(), own.begin(), own.end());
        sort(busy.begin(), busy.end(), [](const Interval& a, const Interval& b) { return a.start < b.start; });
        int end = busy[0].end;
        for (const Interval& interval : busy) {
            if (end < interval.start) free.push_back({end, interval.start});
            end = max(end, interval.end);
        }
        return free;
    }
};
