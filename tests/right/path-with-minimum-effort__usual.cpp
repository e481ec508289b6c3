class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<int>> best(rows, vector<int>(cols, INT_MAX));
        priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> heap;
        int dirs[5] = {0, 1, 0, -1, 0};
        best[0][0] = 0;
        heap.push({0, 0, 0});
        while (!heap.empty()) {
            auto [effort, r, c] = heap.top();
            heap.pop();
            if (r == rows - 1 && c == cols - 1) return effort;
            if (effort > best[r][c]) continue;
            for (int d = 0; d < 4; d++) {
                int nr = r + dirs[d], nc = c + dirs[d + 1];
                if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
                int next = max(effort, abs(heights[nr][nc] - heights[r][c]));
                if (next < best[nr][nc]) {
                    best[nr][nc] = next;
                    heap.push({next, nr, nc});
                }
            }
        }
        return 0;
    }
};
