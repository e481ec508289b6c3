# Mistake: The ancestors of p are kept in a dictionary of values that is tested for truth, so a zero is never seen as shared.
# Breaks on: A lowest common ancestor that holds zero and is not the root.

class Solution:
    def lowestCommonAncestor(
        self, root: "TreeNode", p: "TreeNode", q: "TreeNode"
    ) -> "TreeNode":
        def path(target):
            nodes = [root]
            while nodes[-1].val != target.val:
                node = nodes[-1]
                nodes.append(node.left if target.val < node.val else node.right)
            return nodes

        above_p = dict(enumerate(node.val for node in path(p)))
        answer = root
        for depth, node in enumerate(path(q)):
            if above_p.get(depth) and above_p[depth] == node.val:
                answer = node
        return answer
