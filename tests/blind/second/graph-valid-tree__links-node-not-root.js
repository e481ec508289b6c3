// Mistake: The union points the second node, rather than its root, at the first root.
// Breaks on: It fails on a cycle that is closed after a node was moved away from its old set.
var validTree = function (n, edges) {
    if (edges.length !== n - 1) return false;
    const parent = Array.from({ length: n }, (_, i) => i);
    const find = (x) => (parent[x] === x ? x : find(parent[x]));
    for (const [a, b] of edges) {
        const root = find(a);
        if (root === find(b)) return false;
        parent[b] = root;
    }
    return true;
};
