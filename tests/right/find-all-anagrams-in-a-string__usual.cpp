class Solution {
public:
    vector<int> findAnagrams(string s, string p) {
        int n = s.size(), m = p.size();
        vector<int> need(26, 0), window(26, 0), result;
        for (char c : p) need[c - 'a']++;
        for (int i = 0; i < n; i++) {
            window[s[i] - 'a']++;
            if (i >= m) window[s[i - m] - 'a']--;
            if (window == need) result.push_back(i - m + 1);
        }
        return result;
    }
};
