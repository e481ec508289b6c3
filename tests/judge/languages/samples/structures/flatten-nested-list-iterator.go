type NestedIterator struct{ pending []*NestedInteger }

func Constructor(nestedList []*NestedInteger) *NestedIterator {
	return &NestedIterator{nestedList}
}

func (this *NestedIterator) Next() int {
	this.HasNext()
	first := this.pending[0]
	this.pending = this.pending[1:]
	return first.GetInteger()
}

func (this *NestedIterator) HasNext() bool {
	for len(this.pending) > 0 && !this.pending[0].IsInteger() {
		this.pending = append(this.pending[0].GetList(), this.pending[1:]...)
	}
	return len(this.pending) > 0
}
