// Mistake: The counts are kept in chars, which wrap after 127.
// Breaks on: It fails on a task that occurs more than 127 times.
class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        vector<signed char> counts(26);
        for (char task : tasks) counts[task - 'A']++;
        int most = *max_element(counts.begin(), counts.end());
        int tied = count(counts.begin(), counts.end(), most);
        return max((int)tasks.size(), (most - 1) * (n + 1) + tied);
    }
};
