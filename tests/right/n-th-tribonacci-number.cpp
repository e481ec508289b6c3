class Solution {
public:
    int tribonacci(int n) {
        int t[38] = {0, 1, 1};
        for (int i = 3; i <= n; i++) t[i] = t[i - 1] + t[i - 2] + t[i - 3];
        return t[n];
    }
};
