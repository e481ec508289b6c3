function lowestCommonAncestor(root: TreeNode | null, p: TreeNode | null, q: TreeNode | null): TreeNode | null {
	while (root) {
        if (root.val > Math.max(p!.val, q!.val)) root = root.left;
        else if (root.val < Math.min(p!.val, q!.val)) root = root.right;
        else break;
    }
    return root;
};
