package judge_runtime

// A list that is nested deeper than this holds itself.
const deepestNesting = 1000

// NestedInteger is an integer, or a list of these. Its zero value is an empty list, as on LeetCode.
type NestedInteger struct {
	isInteger bool
	integer   int
	list      []*NestedInteger
}

// IsInteger is false for a list.
func (nested NestedInteger) IsInteger() bool {
	return nested.isInteger
}

// GetInteger gives 0 for a list.
func (nested NestedInteger) GetInteger() int {
	return nested.integer
}

// GetList gives an empty list for an integer.
func (nested NestedInteger) GetList() []*NestedInteger {
	return nested.list
}

// SetInteger makes it an integer.
func (nested *NestedInteger) SetInteger(value int) {
	*nested = NestedInteger{isInteger: true, integer: value}
}

// Add makes it a list, and appends a copy of item.
func (nested *NestedInteger) Add(item NestedInteger) {
	*nested = NestedInteger{list: append(nested.list, &item)}
}

// ReadNested reads `1` or `[1,[2]]`.
func ReadNested() *NestedInteger {
	skip(',')
	if unread[0] == '[' {
		return &NestedInteger{list: SliceReader(ReadNested)()}
	}
	return &NestedInteger{isInteger: true, integer: ReadInteger[int]()}
}

// WriteNested writes the same.
func WriteNested(nested *NestedInteger) {
	writeNested(nested, 0)
}

func writeNested(nested *NestedInteger, depth int) {
	switch {
	case depth > deepestNesting:
		fail("it returned a NestedInteger that holds itself")
	case nested == nil:
		WriteNull()
	case nested.isInteger:
		WriteInteger(nested.integer)
	default:
		OpenList()
		for _, item := range nested.list {
			writeNested(item, depth+1)
		}
		CloseList()
	}
}
