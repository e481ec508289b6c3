class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        vector<int> moves(last + 1, -1);
        queue<int> q;
        moves[1] = 0;
        q.push(1);
        while (!q.empty()) {
            int square = q.front();
            q.pop();
            if (square == last) return moves[square];
            for (int next = square + 1; next <= min(square + 6, last); next++) {
                int row = (next - 1) / n, col = (next - 1) % n;
                if (row % 2 == 1) col = n - 1 - col;
                int cell = board[n - 1 - row][col];
                int dest = cell == -1 ? next : cell;
                if (moves[dest] == -1) {
                    moves[dest] = moves[square] + 1;
                    q.push(dest);
                }
            }
        }
        return -1;
    }
};
