package judge_runtime

// Lists and binary trees, in LeetCode's notation. Nothing here recurses, so they may be of any depth.

// A list or a tree with more nodes than this is taken to hold a cycle.
const mostNodes = 2_000_000

func (class *Class) readNode() node {
	if SkipNull() {
		return nil
	}
	made := class.newNode()
	*class.value(made) = ReadInteger[int]()
	return made
}

// ReadList reads `[1,2,3]`.
func (class *Class) ReadList() node {
	var head node
	link := &head
	for EnterArray(); HasItem(); {
		*link = class.readNode()
		link = class.link(*link, 0)
	}
	return head
}

// ReadTree reads `[1,null,2]`.
func (class *Class) ReadTree() node {
	var root node
	links := []*node{&root}
	for EnterArray(); HasItem(); {
		made := class.readNode()
		*links[0] = made
		links = links[1:]
		if made != nil {
			links = append(links, class.link(made, 0), class.link(made, 1))
		}
	}
	return root
}

// levelOrder gives a tree's nodes, with nil for each missing child. It fails if the tree has no end.
func (class *Class) levelOrder(root node) (nodes []node, ok bool) {
	nodes = []node{root}
	for index := 0; index < len(nodes); index++ {
		if index > 2*mostNodes {
			return nil, false
		}
		if parent := nodes[index]; parent != nil {
			nodes = append(nodes, *class.link(parent, 0), *class.link(parent, 1))
		}
	}
	return nodes, true
}

func (class *Class) find(root node, value int) node {
	nodes, _ := class.levelOrder(root)
	for _, candidate := range nodes {
		if candidate != nil && *class.value(candidate) == value {
			return candidate
		}
	}
	return nil
}

// WriteValue writes only the value of a node, or null.
func (class *Class) WriteValue(of node) {
	if of == nil {
		WriteNull()
	} else {
		WriteInteger(*class.value(of))
	}
}

// WriteList writes `[1,2,3]`.
func (class *Class) WriteList(head node) {
	length := 0
	for next := head; next != nil; next = *class.link(next, 0) {
		length++
		if length > mostNodes {
			class.writeEndless(head)
			return
		}
	}
	OpenList()
	for next := head; next != nil; next = *class.link(next, 0) {
		class.WriteValue(next)
	}
	CloseList()
}

// WriteTree writes `[1,null,2]`.
func (class *Class) WriteTree(root node) {
	nodes, ok := class.levelOrder(root)
	if !ok {
		class.writeEndless(root)
		return
	}
	for len(nodes) > 0 && nodes[len(nodes)-1] == nil {
		nodes = nodes[:len(nodes)-1]
	}
	OpenList()
	for _, next := range nodes {
		class.WriteValue(next)
	}
	CloseList()
}

// writeEndless writes the nodes and their links, from which the judge tells where the cycle is.
func (class *Class) writeEndless(first node) {
	rows := newTable(class)
	rows.indexOf(first)
	json := nextValue()
	reply = nil
	rows.write()
	json = append(json, `{"nodes":`...)
	json = append(json, reply...)
	reply = append(json, '}')
}
