package leetcode.editor.en;

import java.util.*;
import java.util.stream.Collectors;

public class Permutations {
    public static void main(String[] args) {
        Solution solution = new Permutations().new Solution();
        System.out.println(solution.permute(new int[] {1, 2, 3}));
    }

    class Solution {
        public List<List<Integer>> permute(int[] nums) {
            List<List<Integer>> res = new ArrayList<>();
            permute(Arrays.stream(nums).boxed().collect(Collectors.toList()), 0, res);
            return res;
        }

        private void permute(List<Integer> a, int k, List<List<Integer>> res) {
            if (k == a.size()) res.add(new ArrayList<>(a));
            for (int i = k; i < a.size(); i++) {
                Collections.swap(a, i, k);
                permute(a, k + 1, res);
                Collections.swap(a, i, k);
            }
        }
    }
}
