// Keep a stack of the days that still wait for a warmer one. It takes O(n) time and space.
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> result(n, 0);
        stack<int> days;
        for (int i = 0; i < n; i++) {
            while (!days.empty() && temperatures[i] > temperatures[days.top()]) {
                result[days.top()] = i - days.top();
                days.pop();
            }
            days.push(i);
        }
        return result;
    }
};
