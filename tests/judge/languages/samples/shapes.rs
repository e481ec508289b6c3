type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    fn echo(words: Vec<String>, letters: Vec<char>, flags: Vec<bool>, numbers: Vec<f64>, big: i64) -> Vec<String> {
        let truths = flags.iter().filter(|flag| **flag).count();
        [words, vec![String::from_iter(letters), truths.to_string(), numbers[0].to_string(), big.to_string()]].concat()
    }

    fn halve(numbers: Vec<f64>) -> Vec<f64> {
        numbers.iter().map(|number| number / 2.0).collect()
    }

    fn successors(numbers: Vec<i64>) -> Vec<i64> {
        numbers.iter().map(|number| number + 1).collect()
    }

    fn transpose(grid: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        (0..grid.first().map_or(0, Vec::len)).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
    }

    fn keep_even(nums: &mut Vec<i32>) -> i32 {
        nums.retain(|number| number % 2 == 0);
        nums.len() as i32
    }

    fn reverse_last(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let (mut link, mut head) = (lists.pop()?, None);
        while let Some(node) = link {
            (head, link) = (Some(Box::new(ListNode { val: node.val, next: head })), node.next);
        }
        head
    }

    fn drop_second(head: &mut Option<Box<ListNode>>) {
        let head = head.as_mut().unwrap();
        head.next = head.next.take().unwrap().next;
    }

    fn is_empty(text: String) -> bool {
        text.is_empty()
    }

    fn mirror(root: Tree) -> Tree {
        let root = root?;
        let node = &mut *root.borrow_mut();
        (node.left, node.right) = (Self::mirror(node.right.take()), Self::mirror(node.left.take()));
        Some(root.clone())
    }

    fn left_of(_: Tree, node: Tree) -> Tree {
        node?.borrow().left.clone()
    }

    fn fill(board: &mut Vec<Vec<char>>) {
        fn visit(board: &mut [Vec<char>], r: usize, c: usize) {
            if board.get(r).and_then(|row| row.get(c)) == Some(&'O') {
                board[r][c] = 'X';
                for (r, c) in [(r, c + 1), (r, c.wrapping_sub(1)), (r + 1, c), (r.wrapping_sub(1), c)] {
                    visit(board, r, c);
                }
            }
        }
        visit(board, 0, 0);
    }
}

struct Tally(Vec<i32>);

impl Tally {
    fn new(first: i32) -> Self {
        Self(vec![first])
    }

    fn add(&mut self, item: i32) {
        self.0.push(item);
    }

    fn all(&self) -> Vec<i32> {
        self.0.clone()
    }
}

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, words: Vec<String>) -> String {
        words.iter().map(|word| format!("{word}\u{1}")).collect()
    }

    fn decode(&self, text: String) -> Vec<String> {
        text.split_terminator('\u{1}').map(String::from).collect()
    }
}
