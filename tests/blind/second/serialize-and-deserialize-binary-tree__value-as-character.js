// Mistake: Each value is stored as one character shifted by 1000, which can equal the character that marks a gap.
// Breaks on: It fails on a node whose value is minus 965.
var serialize = function (root) {
    if (!root) return "#";
    return String.fromCharCode(root.val + 1000) + serialize(root.left) + serialize(root.right);
};

var deserialize = function (data) {
    let i = 0;
    const build = () => {
        const ch = data[i++];
        if (ch === "#") return null;
        return new TreeNode(ch.charCodeAt(0) - 1000, build(), build());
    };
    return build();
};
