class Solution {
public:
    vector<Interval> employeeFreeTime(vector<vector<Interval>> schedule) {
        vector<Interval> all, res;
        for (auto& e : schedule) all.insert(all.end(), e.begin(), e.end());
        ranges::sort(all, {}, &Interval::start);
        int end = all[0].end;
        for (auto& i : all) {
            if (i.start > end) res.emplace_back(end, i.start);
            end = max(end, i.end);
        }
        return res;
    }
};
