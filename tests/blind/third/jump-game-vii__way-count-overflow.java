class Solution {
    public boolean canReach(String s, int minJump, int maxJump) {
        int n = s.length();
        long[] ways = new long[n];
        ways[0] = 1;
        long window = 0;
        for (int i = 1; i < n; i++) {
            if (i >= minJump) window += ways[i - minJump];
            if (i > maxJump) window -= ways[i - maxJump - 1];
            if (s.charAt(i) == '0') ways[i] = window;
        }
        return ways[n - 1] != 0;
    }
}
