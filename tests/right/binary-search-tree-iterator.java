package leetcode.editor.cn;

import java.util.*;
import leetcode.util.TreeNode;

public class BinarySearchTreeIterator {
    public static void main(String[] args) {
        BSTIterator it = new BinarySearchTreeIterator().new BSTIterator(new TreeNode(1));
        System.out.println(it.next());
    }

    //leetcode submit region begin(Prohibit modification and deletion)
    class BSTIterator {
        private final Stack<TreeNode> st = new Stack<>();

        public BSTIterator(TreeNode root) {
            pushLeft(root);
        }

        // 左链入栈
        private void pushLeft(TreeNode n) {
            for (; n != null; n = n.left) st.push(n);
        }

        public int next() {
            TreeNode n = st.pop();
            pushLeft(n.right);
            return n.val;
        }

        public boolean hasNext() {
            return !st.isEmpty();
        }
    }
    //leetcode submit region end(Prohibit modification and deletion)
}
