package tree;

import common.*;
import java.util.*;

public class LC102LevelOrder {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> res = new LinkedList<>();
        Queue<TreeNode> q = new LinkedList<>();
        if (root != null) q.add(root);
        while (!q.isEmpty()) {
            List<Integer> row = new ArrayList<>();
            for (int k = q.size(); k > 0; k--) {
                TreeNode n = q.poll();
                row.add(n.val);
                if (n.left != null) q.add(n.left);
                if (n.right != null) q.add(n.right);
            }
            res.add(row);
        }
        return res;
    }

    public static void main(String[] args) {
        TreeNode root = TreeUtils.build(3, 9, 20, null, null, 15, 7);
        System.out.println(new LC102LevelOrder().levelOrder(root));
    }
}
