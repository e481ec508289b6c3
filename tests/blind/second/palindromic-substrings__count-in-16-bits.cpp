// Mistake: The total is kept in a short.
// Breaks on: It fails on a string with more than 32767 palindromic substrings.
class Solution {
public:
    int countSubstrings(string s) {
        short n = s.size(), count = 0;
        for (short centre = 0; centre < 2 * n - 1; centre++) {
            short lo = centre / 2, hi = lo + centre % 2;
            while (lo >= 0 && hi < n && s[lo] == s[hi]) {
                count++;
                lo--;
                hi++;
            }
        }
        return count;
    }
};
