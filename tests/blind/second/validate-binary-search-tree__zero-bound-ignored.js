// Mistake: A bound is tested for truth, so a bound of zero is ignored.
// Breaks on: It fails on a node on the wrong side of an ancestor whose value is zero.
var isValidBST = function (root, low = null, high = null) {
    if (!root) return true;
    if (low && root.val <= low) return false;
    if (high && root.val >= high) return false;
    return isValidBST(root.left, low, root.val) && isValidBST(root.right, root.val, high);
};
