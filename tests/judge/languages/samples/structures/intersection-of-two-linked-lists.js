var getIntersectionNode = function (headA, headB) {
  const seen = new Set();
  for (let node = headA; node; node = node.next) seen.add(node);
  for (let node = headB; node; node = node.next) {
    if (seen.has(node)) return node;
  }
};
