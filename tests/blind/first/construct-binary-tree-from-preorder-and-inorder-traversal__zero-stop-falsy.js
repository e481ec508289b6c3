// Mistake: The stop value is tested for truth, so a left subtree below a zero never stops.
// Breaks on: A tree with a zero that is followed by more nodes in preorder.

var buildTree = function (preorder, inorder) {
    let p = 0,
        i = 0;
    const build = (stop) => {
        if (p === preorder.length || (stop && inorder[i] === stop)) return null;
        const node = new TreeNode(preorder[p++]);
        node.left = build(node.val);
        i++;
        node.right = build(stop);
        return node;
    };
    return build(null);
};
