class Solution {
public:
    long long minEnd(int n, int x) {
        long long res = x, rest = n - 1;
        for (long long bit = 1; rest; bit <<= 1) {
            if (x & bit) continue;
            if (rest & 1) res |= bit;
            rest >>= 1;
        }
        return res;
    }
};
