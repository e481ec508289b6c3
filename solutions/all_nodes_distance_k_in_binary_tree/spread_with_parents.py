# Record each node's parent, so that a search can go up as well as down. Then spread out from the
# target, one ring of nodes at a time.
# Time O(n), extra space O(n).


class Solution:
    def distanceK(self, root: TreeNode, target: TreeNode, k: int) -> list[int]:
        parents = {}
        pending = [root]
        while pending:
            node = pending.pop()
            for child in (node.left, node.right):
                if child:
                    parents[child] = node
                    pending.append(child)

        ring = {target}
        seen = {target}
        while ring and k:
            neighbours = (other for node in ring for other in (node.left, node.right, parents.get(node)))
            ring = {other for other in neighbours if other and other not in seen}
            seen |= ring
            k -= 1
        return [node.val for node in ring]
