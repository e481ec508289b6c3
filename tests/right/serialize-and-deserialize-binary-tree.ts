/*
 * Encodes a tree to a single string.
 */
function serialize(root: TreeNode | null): string {
    const q = [root];
    for (const n of q) if (n) q.push(n.left, n.right);
    return JSON.stringify(q.map(n => n ? n.val : null));
};

/*
 * Decodes your encoded data to tree.
 */
function deserialize(data: string): TreeNode | null {
    const nodes = (JSON.parse(data) as (number | null)[]).map(v => v === null ? null : new TreeNode(v));
    let i = 1;
    for (const n of nodes) if (n) { n.left = nodes[i++]; n.right = nodes[i++]; }
    return nodes[0];
};

/**
 * Your functions will be called as such:
 * deserialize(serialize(root));
 */
