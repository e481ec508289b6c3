package judge_runtime

import "unsafe"

// In a traced call the nodes travel in a table, with a row for each. A link is the index of a row, or null.

type table struct {
	class *Class
	nodes []node
	// It is made when the answer is written, so that it is not in memory during the call.
	indices map[node]int
}

// The table of the request in hand.
var traced *table

func newTable(class *Class) *table {
	return &table{class: class}
}

// indexOf gives the next index to a node that is new.
func (table *table) indexOf(wanted node) int {
	if table.indices == nil {
		table.indices = make(map[node]int, len(table.nodes))
		for index, known := range table.nodes {
			table.indices[known] = index
		}
	}
	index, isKnown := table.indices[wanted]
	if !isKnown {
		index = len(table.nodes)
		table.indices[wanted] = index
		table.nodes = append(table.nodes, wanted)
	}
	return index
}

// nodeAt makes the nodes that are still missing, because a link may lead to a later row.
func (table *table) nodeAt(index int) node {
	for len(table.nodes) <= index {
		table.nodes = append(table.nodes, table.class.newNode())
	}
	return table.nodes[index]
}

func (table *table) readLink() node {
	if SkipNull() {
		return nil
	}
	return table.nodeAt(ReadInteger[int]())
}

func (table *table) writeLink(to node) {
	if to == nil {
		WriteNull()
	} else {
		WriteInteger(table.indexOf(to))
	}
}

func (table *table) readRow(into node) {
	EnterArray()
	for index, column := range table.class.columns {
		field := table.class.field(into, index)
		switch column.holds {
		case holdsInteger:
			*(*int)(field) = ReadInteger[int]()
		case holdsBoolean:
			*(*bool)(field) = ReadBool()
		case holdsLink:
			*(*node)(field) = table.readLink()
		case holdsLinks:
			*(*[]node)(field) = SliceReader(table.readLink)()
		}
	}
	LeaveArray()
}

func (table *table) writeRow(of node) {
	OpenList()
	for index, column := range table.class.columns {
		field := table.class.field(of, index)
		switch column.holds {
		case holdsInteger:
			WriteInteger(*(*int)(field))
		case holdsBoolean:
			WriteBool(*(*bool)(field))
		case holdsLink:
			table.writeLink(*(*node)(field))
		case holdsLinks:
			SliceWriter(table.writeLink)(*(*[]node)(field))
		}
	}
	CloseList()
}

func (table *table) write() {
	OpenList()
	// The table grows meanwhile, since rows name new nodes.
	for index := 0; index < len(table.nodes); index++ {
		table.writeRow(table.nodes[index])
	}
	CloseList()
}

// ReadTable reads the first item of a traced request. The class is nil if the problem has no nodes.
//
//go:noinline
func ReadTable(class *Class) {
	traced = newTable(class)
	EnterArray()
	for index := 0; HasItem(); index++ {
		traced.readRow(traced.nodeAt(index))
	}
	// The answer's nodes then go into a new array, which does not keep them from being measured as the result.
	traced.nodes = traced.nodes[:len(traced.nodes):len(traced.nodes)]
	keep(unsafe.Pointer(unsafe.SliceData(traced.nodes)))
}

// WriteTable writes the last item of a traced answer.
//
//go:noinline
func WriteTable() {
	traced.write()
	traced = nil
}

// ReadIndex reads an argument that is a node of the table.
func ReadIndex() node {
	return traced.readLink()
}

// WriteIndex writes a node as its place in the table.
func WriteIndex(of node) {
	traced.writeLink(of)
}
