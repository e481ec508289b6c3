class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null) {
    this.val = val === undefined ? 0 : val;
    this.next = next === undefined ? null : next;
  }
}

// 再帰で繰り上がりを渡す
function addTwoNumbers(l1: ListNode | null, l2: ListNode | null, carry = 0): ListNode | null {
  if (!l1 && !l2 && !carry) return null;
  const s = (l1?.val ?? 0) + (l2?.val ?? 0) + carry;
  return new ListNode(s % 10, addTwoNumbers(l1?.next ?? null, l2?.next ?? null, s > 9 ? 1 : 0));
}

console.log(addTwoNumbers(new ListNode(5), new ListNode(5)));

export {};
