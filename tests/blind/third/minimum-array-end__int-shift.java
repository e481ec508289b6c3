class Solution {
    public long minEnd(int n, int x) {
        long res = x;
        int rest = n - 1;
        for (int i = 0; rest > 0; i++) {
            if (((res >> i) & 1) == 1) continue;
            res |= (rest & 1) << i;
            rest >>= 1;
        }
        return res;
    }
}
