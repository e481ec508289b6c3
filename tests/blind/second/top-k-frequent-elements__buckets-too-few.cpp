// Mistake: The frequency buckets are sized by the range of the values instead of the length of the list.
// Breaks on: It fails on a value that occurs more than 20000 times.
class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int x : nums) counts[x]++;
        vector<vector<int>> buckets(20001);
        for (auto [value, count] : counts) buckets.at(count).push_back(value);
        vector<int> result;
        for (int i = 20000; i > 0 && (int)result.size() < k; i--) {
            result.insert(result.end(), buckets[i].begin(), buckets[i].end());
        }
        return result;
    }
};
