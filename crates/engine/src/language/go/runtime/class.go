package judge_runtime

import "unsafe"

// A node's type belongs to the solution, which may add fields to it. So this package knows a node by its address, and
// a field by its offset. Generic code would be safer, and would have to be compiled again for every solution.
type node = unsafe.Pointer

type holds int

const (
	holdsInteger holds = iota
	holdsBoolean
	holdsLink
	holdsLinks
)

// Field is a field of a sample node. The functions that make one let the compiler check its type.
type Field struct {
	holds   holds
	address unsafe.Pointer
}

// IntegerField describes `Val int`.
func IntegerField(field *int) Field {
	return Field{holdsInteger, unsafe.Pointer(field)}
}

// BooleanField describes `IsLeaf bool`.
func BooleanField(field *bool) Field {
	return Field{holdsBoolean, unsafe.Pointer(field)}
}

// LinkField describes `Next *Node`.
func LinkField[Node any](field **Node) Field {
	return Field{holdsLink, unsafe.Pointer(field)}
}

// LinksField describes `Children []*Node`.
func LinksField[Node any](field *[]*Node) Field {
	return Field{holdsLinks, unsafe.Pointer(field)}
}

type column struct {
	holds  holds
	offset uintptr
}

// Class says how to make the nodes of one type, and where their fields are.
type Class struct {
	allocate func() node
	// In the order of the judge's table of nodes. The value is first, and the links of a list or a tree follow it.
	columns []column
}

// NewClass takes a function that gives the fields of any node.
//
//go:noinline
func NewClass[Node any](fieldsOf func(*Node) []Field) *Class {
	sample := new(Node)
	return newClass(func() node { return node(new(Node)) }, node(sample), unsafe.Sizeof(*sample), fieldsOf(sample))
}

//go:noinline
func newClass(allocate func() node, sample node, size uintptr, fields []Field) *Class {
	class := &Class{allocate: allocate}
	for _, field := range fields {
		offset := uintptr(field.address) - uintptr(sample)
		if offset >= size {
			panic("a node's fields must be in the node itself")
		}
		class.columns = append(class.columns, column{field.holds, offset})
	}
	return class
}

func (class *Class) newNode() node {
	made := class.allocate()
	keep(made)
	return made
}

func (class *Class) field(of node, index int) unsafe.Pointer {
	return unsafe.Add(of, class.columns[index].offset)
}

func (class *Class) value(of node) *int {
	return (*int)(class.field(of, 0))
}

// link gives a list's `Next` for 0, and a tree's `Left` and `Right` for 0 and 1.
func (class *Class) link(of node, index int) *node {
	return (*node)(class.field(of, 1+index))
}

// NodeReader gives the function that calls a method of Class, such as ReadList, and gives the node its type.
func NodeReader[Node any](read func() node) func() *Node {
	return func() *Node { return (*Node)(read()) }
}

// NodeWriter is the same for a method such as WriteList.
func NodeWriter[Node any](write func(node)) func(*Node) {
	return func(first *Node) { write(node(first)) }
}

// ReadNodeOf reads a value, and gives the node of the tree that holds it.
func ReadNodeOf[Node any](class *Class, root *Node) *Node {
	return (*Node)(class.find(node(root), ReadInteger[int]()))
}
