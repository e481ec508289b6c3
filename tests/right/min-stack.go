package minstack

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

type Node struct {
	val, min int
	below    *Node
}

type MinStack struct{ top *Node }

func Constructor() MinStack { return MinStack{} }

func (s *MinStack) Push(val int) {
	m := val
	if s.top != nil && s.top.min < m {
		m = s.top.min
	}
	s.top = &Node{val, m, s.top}
}

func (s *MinStack) Pop()        { s.top = s.top.below }
func (s *MinStack) Top() int    { return s.top.val }
func (s *MinStack) GetMin() int { return s.top.min }

func TestMinStack(t *testing.T) {
	s := Constructor()
	s.Push(-2)
	s.Push(0)
	assert.Equal(t, -2, s.GetMin())
}
