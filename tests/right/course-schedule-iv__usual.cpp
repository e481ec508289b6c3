class Solution {
public:
    vector<bool> checkIfPrerequisite(int numCourses, vector<vector<int>>& prerequisites, vector<vector<int>>& queries) {
        vector<vector<bool>> reach(numCourses, vector<bool>(numCourses, false));
        for (auto& edge : prerequisites) {
            reach[edge[0]][edge[1]] = true;
        }
        for (int k = 0; k < numCourses; k++) {
            for (int i = 0; i < numCourses; i++) {
                if (!reach[i][k]) continue;
                for (int j = 0; j < numCourses; j++) {
                    if (reach[k][j]) reach[i][j] = true;
                }
            }
        }
        vector<bool> result;
        for (auto& query : queries) {
            result.push_back(reach[query[0]][query[1]]);
        }
        return result;
    }
};
