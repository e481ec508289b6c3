package g0201_0300.s0210_course_schedule_ii;

// #Medium #Graph #Topological_Sort

import java.util.ArrayList;
import java.util.List;

@SuppressWarnings("unchecked")
public class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<Integer>[] adj = new List[numCourses];
        for (int i = 0; i < numCourses; i++) adj[i] = new ArrayList<>();
        int[] deg = new int[numCourses];
        for (int[] p : prerequisites) {
            adj[p[1]].add(p[0]);
            deg[p[0]]++;
        }
        int[] order = new int[numCourses];
        int size = 0;
        for (int i = numCourses - 1; i >= 0; i--) if (deg[i] == 0) order[size++] = i;
        for (int i = 0; i < size; i++) for (int v : adj[order[i]]) if (--deg[v] == 0) order[size++] = v;
        return size == numCourses ? order : new int[0];
    }
}
