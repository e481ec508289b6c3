// Mistake: Nodes are stored by their heap index, which loses precision past 53 levels.
// Breaks on: A tree more than 53 levels deep.

var serialize = function (root) {
    const cells = {};
    const stack = [[root, 1]];
    while (stack.length) {
        const [node, index] = stack.pop();
        if (!node) continue;
        cells[index] = node.val;
        stack.push([node.left, 2 * index], [node.right, 2 * index + 1]);
    }
    return JSON.stringify(cells);
};

var deserialize = function (data) {
    const cells = JSON.parse(data);
    const build = (index) => {
        if (!(index in cells)) return null;
        const node = new TreeNode(cells[index]);
        node.left = build(2 * index);
        node.right = build(2 * index + 1);
        return node;
    };
    return build(1);
};
