// Mistake: The trees are compared as preorder strings with nothing between the values.
// Breaks on: It fails on different values whose digits run together alike.
var isSameTree = function (p, q) {
    const write = (node) => (node ? node.val + write(node.left) + write(node.right) : "#");
    return write(p) === write(q);
};
