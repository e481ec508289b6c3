// Mistake: A level counts as filled only when its value is truthy, so a zero is overwritten from the left.
// Breaks on: A level whose rightmost value is zero.

var rightSideView = function (root) {
    const view = [];
    const visit = (node, depth) => {
        if (!node) return;
        if (!view[depth]) view[depth] = node.val;
        visit(node.right, depth + 1);
        visit(node.left, depth + 1);
    };
    visit(root, 0);
    return view;
};
