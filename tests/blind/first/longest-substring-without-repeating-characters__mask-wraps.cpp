// Mistake: The window is a 64-bit mask indexed by the character code modulo 64.
// Breaks on: Two different characters whose codes are 64 apart, such as a digit and a late lowercase letter.

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        unsigned long long window = 0;
        int best = 0, left = 0;
        for (int right = 0; right < (int)s.size(); right++) {
            unsigned long long bit = 1ULL << (s[right] & 63);
            while (window & bit) {
                window ^= 1ULL << (s[left++] & 63);
            }
            window |= bit;
            best = max(best, right - left + 1);
        }
        return best;
    }
};
