// Grow the window until it covers t, then shrink it from the left. It takes O(m + n) time and O(1) space.
class Solution {
public:
    string minWindow(string s, string t) {
        unordered_map<char, int> need;
        for (char c : t) need[c]++;
        int missing = t.size();
        int left = 0, start = 0, best = INT_MAX;
        for (int right = 0; right < s.size(); right++) {
            if (need[s[right]]-- > 0) missing--;
            while (missing == 0) {
                if (right - left + 1 < best) {
                    best = right - left + 1;
                    start = left;
                }
                if (++need[s[left]] > 0) missing++;
                left++;
            }
        }
        return best == INT_MAX ? "" : s.substr(start, best);
    }
};
