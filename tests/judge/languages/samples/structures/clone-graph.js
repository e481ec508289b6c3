var cloneGraph = function (node, copies = new Map()) {
  if (!node) return null;
  if (!copies.has(node)) {
    const copy = new Node(node.val);
    copies.set(node, copy);
    for (const neighbor of node.neighbors) copy.neighbors.push(cloneGraph(neighbor, copies));
  }
  return copies.get(node);
};
