class Solution {
    private final int[] pos = new int[6000];
    private int next;
    public TreeNode buildTree(int[] inorder, int[] postorder) {
        for (int i = 0; i < inorder.length; i++) pos[inorder[i] + 3000] = i;
        next = postorder.length - 1;
        return build(postorder, 0, next);
    }
    private TreeNode build(int[] post, int lo, int hi) {
        if (lo > hi) return null;
        TreeNode root = new TreeNode(post[next--]);
        int mid = pos[root.val + 3000];
        root.right = build(post, mid + 1, hi);
        root.left = build(post, lo, mid - 1);
        return root;
    }
}
