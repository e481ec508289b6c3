function echo(words: string[], letters: string[], flags: boolean[], numbers: number[], big: bigint): string[] {
  return [...words, letters.join(""), `${flags.filter(Boolean).length}`, `${numbers[0]}`, `${big}`];
}

const halve = (numbers: readonly number[]) => Float64Array.from(numbers, (number) => number / 2);

const successors: (numbers: number[]) => number[] = (numbers) => numbers.map((number) => ++number);

function transpose<T>(grid: T[][]): T[][] {
  return (grid[0] ?? []).map((_, column) => grid.map((row) => row[column]));
}

function keepEven(nums: (number | "_")[]): number {
  const kept = nums.filter((number) => Number(number) % 2 === 0);
  nums.fill("_").splice(0, kept.length, ...kept);
  return kept.length;
}

function reverseLast(lists: Array<ListNode | null>): ListNode | null {
  let head = null;
  for (let node = lists.at(-1); node; node = node.next) head = new ListNode(node.val, head);
  return head;
}

function dropSecond(head: ListNode): void {
  head.next = head.next.next;
}

const isEmpty = (text: string): boolean => !text;

function mirror(root: TreeNode | null): TreeNode | null {
  return root && new TreeNode(root.val, mirror(root.right), mirror(root.left));
}

const leftOf = (root: TreeNode, node: TreeNode) => node.left;

function fill(board: ("X" | "O")[][], r = 0, c = 0): void {
  if (board[r]?.[c] !== "O") return;
  board[r][c] = "X";
  for (const [down, right] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) fill(board, r + down, c + right);
}

class Tally {
  private items: number[] = [];

  constructor(private readonly first: number) {}

  add(item: number): void {
    this.items.push(item);
  }

  all(): number[] {
    return [this.first, ...this.items];
  }
}

function encode(words: string[]): string {
  return JSON.stringify(words);
}

function decode(text: string): string[] {
  return JSON.parse(text);
}
