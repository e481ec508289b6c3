// Mistake: A level counts as filled only when its stored value is truthy.
// Breaks on: It fails on a rightmost node of value zero with another node on its level.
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
