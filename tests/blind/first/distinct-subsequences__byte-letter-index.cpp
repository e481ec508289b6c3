// Mistake: The positions of each letter in t are stored as bytes.
// Breaks on: A target longer than 256 letters.

class Solution {
public:
    int numDistinct(string s, string t) {
        vector<vector<uint8_t>> spots(128);
        for (int j = t.size() - 1; j >= 0; j--)
            spots[t[j]].push_back(j);
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char c : s)
            for (int j : spots[c])
                ways[j + 1] += ways[j];
        return ways[t.size()];
    }
};
