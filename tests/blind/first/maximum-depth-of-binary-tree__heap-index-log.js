// Mistake: The depth is taken from the largest heap index, which becomes infinite in a very deep tree.
// Breaks on: A tree more than 1024 levels deep.

var maxDepth = function (root) {
    if (!root) return 0;
    let best = 1;
    const stack = [[root, 1]];
    while (stack.length) {
        const [node, index] = stack.pop();
        best = Math.max(best, index);
        if (node.left) stack.push([node.left, 2 * index]);
        if (node.right) stack.push([node.right, 2 * index + 1]);
    }
    return best.toString(2).length;
};
