function deleteNode(root: TreeNode | null, key: number): TreeNode | null {
    if (root === null) return null;
    if (key < root.val) {
        root.left = deleteNode(root.left, key);
    } else if (key > root.val) {
        root.right = deleteNode(root.right, key);
    } else {
        if (root.left === null) return root.right;
        if (root.right === null) return root.left;
        let next = root.right;
        while (next.left !== null) next = next.left;
        root.val = next.val;
        root.right = deleteNode(root.right, next.val);
    }
    return root;
}
