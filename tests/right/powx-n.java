class Solution {
    public double myPow(double x, int n) {
        double r = 1;
        for (long e = Math.abs((long) n); e > 0; e >>= 1, x *= x) if ((e & 1) == 1) r *= x;
        return n < 0 ? 1 / r : r;
    }
}
