func echo(words []string, letters []byte, flags []bool, numbers []float64, big int64) []string {
	truths := len(slices.DeleteFunc(flags, func(flag bool) bool { return !flag }))
	digits := strconv.FormatFloat(numbers[0], 'g', 16, 64)
	return append(words, string(letters), strconv.Itoa(truths), digits, strconv.FormatInt(big, 10))
}

func isEmpty(text string) bool { return text == "" }

func halve(numbers []float64) (halves []float64) {
	for _, number := range numbers {
		halves = append(halves, number/2)
	}
	return halves
}

func successors(numbers []int64) []int64 {
	for index := range numbers {
		numbers[index]++
	}
	return numbers
}

func transpose(grid [][]int) [][]int {
	if len(grid) == 0 {
		return nil
	}
	turned := make([][]int, len(grid[0]))
	for _, row := range grid {
		for column, cell := range row {
			turned[column] = append(turned[column], cell)
		}
	}
	return turned
}

func keepEven(nums []int) int {
	return len(slices.DeleteFunc(nums, func(number int) bool { return number%2 != 0 }))
}

func reverseLast(lists []*ListNode) *ListNode {
	var head *ListNode
	for node := lists[len(lists)-1]; node != nil; node = node.Next {
		head = &ListNode{node.Val, head}
	}
	return head
}

func dropSecond(head *ListNode) { head.Next = head.Next.Next }

func mirror(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	return &TreeNode{Val: root.Val, Left: mirror(root.Right), Right: mirror(root.Left)}
}

func leftOf(root, node *TreeNode) *TreeNode { return node.Left }

func fill(board [][]byte) {
	var spread func(r, c int)
	spread = func(r, c int) {
		if r < 0 || r >= len(board) || c < 0 || c >= len(board[0]) || board[r][c] != 'O' {
			return
		}
		board[r][c] = 'X'
		for _, step := range [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
			spread(r+step[0], c+step[1])
		}
	}
	spread(0, 0)
}

type Tally struct{ items []int }

func Constructor(first int) Tally { return Tally{[]int{first}} }

func (this *Tally) Add(item int) { this.items = append(this.items, item) }

func (this *Tally) All() []int { return this.items }

// Its separator is a byte that UTF-8 never has.
type Codec struct{}

func (codec *Codec) Encode(words []string) string {
	return strings.Join(append(words, ""), "\xff")
}

func (codec *Codec) Decode(text string) []string {
	words := strings.Split(text, "\xff")
	return words[:len(words)-1]
}
