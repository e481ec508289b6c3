/**
 * Definition for _Node.
 * class _Node {
 *     val: number
 *     next: _Node | null
 *     random: _Node | null
 *     constructor(val?: number, next?: _Node, random?: _Node) { ... }
 * }
 */

function copyRandomList(head: _Node | null): _Node | null {
    const m = new Map<_Node | null, _Node>();
    for (let p = head; p; p = p.next) m.set(p, new _Node(p.val));
    for (let p = head; p; p = p.next) {
        m.get(p)!.next = m.get(p.next) ?? null;
        m.get(p)!.random = m.get(p.random) ?? null;
    }
    return m.get(head) ?? null;
};
