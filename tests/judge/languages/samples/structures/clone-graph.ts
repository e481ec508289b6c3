class _Node {
  constructor(
    public val = 0,
    public neighbors: _Node[] = [],
  ) {}

  copy(copies: Map<_Node, _Node>): _Node {
    if (!copies.has(this)) {
      copies.set(this, new _Node(this.val));
      copies.get(this).neighbors = this.neighbors.map((neighbor) => neighbor.copy(copies));
    }
    return copies.get(this);
  }
}

function cloneGraph(node: _Node | null): _Node | null {
  return node && node.copy(new Map());
}
