class Solution:
    def echo(self, words, letters, flags, numbers, big):
        return (*words, "".join(letters), str(flags.count(True)), repr(numbers[0]), str(big))

    def halve(self, numbers: List[float]) -> List[float]:
        return [number / 2 for number in numbers]

    def successors(self, numbers):
        return [number + 1 for number in numbers]

    def transpose(self, grid):
        return list(zip(*grid))

    def keepEven(self, nums):
        kept = [number for number in nums if number % 2 == 0]
        nums[:] = kept + ["_"] * (len(nums) - len(kept))
        return len(kept)

    def reverseLast(self, lists: List[Optional[ListNode]]) -> Optional[ListNode]:
        node, head = lists[-1], None
        while node:
            head, node = ListNode(node.val, head), node.next
        return head

    def dropSecond(self, head):
        head.next = head.next.next

    def isEmpty(self, text):
        return not text

    def mirror(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))

    def leftOf(self, root, node):
        return node.left

    def fill(self, board):
        def visit(r, c):
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "O":
                board[r][c] = "X"
                for down, right in (0, 1), (0, -1), (1, 0), (-1, 0):
                    visit(r + down, c + right)

        visit(0, 0)


class Tally:
    def __init__(self, first):
        self.items = [first]

    def add(self, item):
        self.items.append(item)

    def all(self):
        return self.items


class Codec:
    def encode(self, words):
        return dumps(words)

    def decode(self, text):
        return loads(text)
