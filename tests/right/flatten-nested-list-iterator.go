/**
 * // This is the interface that allows for creating nested lists.
 * type NestedInteger struct {
 * }
 * func (this NestedInteger) IsInteger() bool {}
 * func (this NestedInteger) GetInteger() int {}
 * func (this NestedInteger) GetList() []*NestedInteger {}
 */

type NestedIterator struct {
    stack [][]*NestedInteger
}

func Constructor(nestedList []*NestedInteger) *NestedIterator {
    return &NestedIterator{[][]*NestedInteger{nestedList}}
}

func (this *NestedIterator) Next() int {
    this.HasNext()
    t := len(this.stack) - 1
    v := this.stack[t][0].GetInteger()
    this.stack[t] = this.stack[t][1:]
    return v
}

func (this *NestedIterator) HasNext() bool {
    for len(this.stack) > 0 {
        t := len(this.stack) - 1
        top := this.stack[t]
        if len(top) == 0 {
            this.stack = this.stack[:t]
            continue
        }
        if top[0].IsInteger() {
            return true
        }
        this.stack[t] = top[1:]
        this.stack = append(this.stack, top[0].GetList())
    }
    return false
}
