import { ListNode, fromArray, toArray } from './helpers/list';

/**
 Do not return anything, modify head in-place instead.
 */
function reorderList(head: ListNode | null): void {
  const nodes: ListNode[] = [];
  for (let p = head; p; p = p.next) nodes.push(p);
  let tail = new ListNode();
  for (let k = 0; k < nodes.length; k++) {
    const n = k % 2 ? nodes[nodes.length - 1 - (k >> 1)] : nodes[k >> 1];
    tail.next = n;
    tail = n;
  }
  tail.next = null;
}

const demo = fromArray([1, 2, 3, 4, 5]);
reorderList(demo);
console.log(toArray(demo));
