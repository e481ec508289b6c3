class Solution {
    public int strStr(String haystack, String needle) {
        int n = haystack.length(), m = needle.length();
        if (m > n) return -1;
        int want = needle.hashCode(), pow = 1, h = 0;
        for (int i = 0; i < m; i++) pow *= 31;
        for (int i = 0; i < n; i++) {
            h = h * 31 + haystack.charAt(i);
            if (i >= m) h -= pow * haystack.charAt(i - m);
            if (i >= m - 1 && h == want) return i - m + 1;
        }
        return -1;
    }
}
