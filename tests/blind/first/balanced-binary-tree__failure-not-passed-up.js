// Mistake: The failure marker is checked for the left subtree only.
// Breaks on: An unbalanced right subtree beside a missing left one.

var isBalanced = function (root) {
    const height = (node) => {
        if (!node) return 0;
        const left = height(node.left);
        if (left === -1) return -1;
        const right = height(node.right);
        return Math.abs(left - right) > 1 ? -1 : Math.max(left, right) + 1;
    };
    return height(root) !== -1;
};
