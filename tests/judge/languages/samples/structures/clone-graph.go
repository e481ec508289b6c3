package graphs

// Each problem of this package has a node of its own.
type Node133 struct {
	copy      *Node133
	Val       int
	Neighbors []*Node133
}

func cloneGraph(node *Node133) *Node133 {
	if node == nil {
		return nil
	}
	if node.copy == nil {
		node.copy = &Node133{Val: node.Val}
		for _, neighbour := range node.Neighbors {
			node.copy.Neighbors = append(node.copy.Neighbors, cloneGraph(neighbour))
		}
	}
	return node.copy
}
