export class Node {
  constructor(public val: number = 0, public neighbors: Node[] = []) {}
}

// 广度优先
export default function cloneGraph(node: Node | null): Node | null {
  if (!node) return null;
  const copies = new Map<Node, Node>([[node, new Node(node.val)]]);
  const queue = [node];
  for (const cur of queue) {
    for (const n of cur.neighbors) {
      if (!copies.has(n)) {
        copies.set(n, new Node(n.val));
        queue.push(n);
      }
      copies.get(cur)!.neighbors.push(copies.get(n)!);
    }
  }
  return copies.get(node)!;
}
