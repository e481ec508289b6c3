package graphs.clonegraph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Node {
    public int val;
    public List<Node> neighbors;

    public Node() {
        this(0);
    }

    public Node(int _val) {
        val = _val;
        neighbors = new ArrayList<>();
    }
}

public class CloneGraph {
    private final Map<Node, Node> seen = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null) return null;
        if (seen.containsKey(node)) return seen.get(node);
        Node copy = new Node(node.val);
        seen.put(node, copy);
        node.neighbors.forEach(n -> copy.neighbors.add(cloneGraph(n)));
        return copy;
    }
}
