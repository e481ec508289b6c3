class Solution {
    List<List<String>> res = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0, 0, 0, 0);
        return res;
    }

    void place(int[] q, int r, int cols, int d1, int d2) {
        int n = q.length;
        if (r == n) {
            res.add(Arrays.stream(q).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - c - 1)).toList());
            return;
        }
        for (int c = n - 1; c >= 0; c--) {
            int b = 1 << c;
            if (((cols | d1 | d2) & b) != 0) continue;
            q[r] = c;
            place(q, r + 1, cols | b, (d1 | b) << 1, (d2 | b) >> 1);
        }
    }
}
