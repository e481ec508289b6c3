class Solution {
    public String convertToTitle(int columnNumber) {
        int len = 1, block = 26, n = columnNumber;
        while (n > block) {
            n -= block;
            block *= 26;
            len++;
        }
        n--;
        char[] out = new char[len];
        for (int i = len - 1; i >= 0; i--) {
            out[i] = (char) ('A' + n % 26);
            n /= 26;
        }
        return new String(out);
    }
}
