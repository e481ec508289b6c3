// Mistake: Nodes are stored under their heap index, which loses precision in a deep tree.
// Breaks on: It fails on a right chain that is more than 53 levels deep.
var serialize = function (root) {
    const nodes = {};
    const visit = (node, index) => {
        if (!node) return;
        nodes[index] = node.val;
        visit(node.left, 2 * index);
        visit(node.right, 2 * index + 1);
    };
    visit(root, 1);
    return JSON.stringify(nodes);
};

var deserialize = function (data) {
    const nodes = JSON.parse(data);
    const build = (index) =>
        index in nodes ? new TreeNode(nodes[index], build(2 * index), build(2 * index + 1)) : null;
    return build(1);
};
