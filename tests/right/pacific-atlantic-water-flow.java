class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] h) {
        int m = h.length, n = h[0].length;
        int[][] s = new int[m][n];
        List<List<Integer>> res = new ArrayList<>();
        for (int i = 0; i < m; i++) { dfs(h, s, i, 0, 0, 1, res); dfs(h, s, i, n - 1, 0, 2, res); }
        for (int j = 0; j < n; j++) { dfs(h, s, 0, j, 0, 1, res); dfs(h, s, m - 1, j, 0, 2, res); }
        return res;
    }

    void dfs(int[][] h, int[][] s, int i, int j, int prev, int bit, List<List<Integer>> res) {
        if (i < 0 || j < 0 || i >= h.length || j >= h[0].length || h[i][j] < prev || (s[i][j] & bit) != 0) return;
        if ((s[i][j] |= bit) == 3) res.add(Arrays.asList(i, j));
        dfs(h, s, i + 1, j, h[i][j], bit, res);
        dfs(h, s, i - 1, j, h[i][j], bit, res);
        dfs(h, s, i, j + 1, h[i][j], bit, res);
        dfs(h, s, i, j - 1, h[i][j], bit, res);
    }
}
