var echo = function (words, letters, flags, numbers, big) {
  return [...words, letters.join(""), `${flags.filter(Boolean).length}`, `${numbers[0]}`, `${big}`];
};

const halve = (numbers) => Float64Array.from(numbers, (number) => number / 2);

const successors = (numbers) => numbers.map((number) => ++number);

function transpose(grid) {
  return (grid[0] ?? []).map((_, column) => grid.map((row) => row[column]));
}

var keepEven = function (nums) {
  const kept = nums.filter((number) => number % 2 === 0);
  nums.fill("_").splice(0, kept.length, ...kept);
  return kept.length;
};

var reverseLast = function (lists) {
  let head = null;
  for (let node = lists.at(-1); node; node = node.next) head = new ListNode(node.val, head);
  return head;
};

var dropSecond = (head) => (head.next = head.next.next);

var isEmpty = (text) => !text;

var mirror = (root) => root && new TreeNode(root.val, mirror(root.right), mirror(root.left));

var leftOf = (root, node) => node.left;

var fill = function (board, r = 0, c = 0) {
  if (board[r]?.[c] !== "O") return;
  board[r][c] = "X";
  for (const [down, right] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) fill(board, r + down, c + right);
};

var Tally = function (first) {
  this.items = [first];
};
Tally.prototype.add = function (item) {
  return this.items.push(item);
};
Tally.prototype.all = function () {
  return this.items;
};

var encode = (words) => JSON.stringify(words);
var decode = (text) => JSON.parse(text);
