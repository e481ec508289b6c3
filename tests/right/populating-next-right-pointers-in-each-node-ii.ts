import type { Node } from '@/structures/node';

const connect = (root: Node | null): Node | null => {
  let level: Node[] = root ? [root] : [];
  while (level.length) {
    level.forEach((n, i, all) => {
      n.next = all[i + 1] ?? null;
    });
    level = level.flatMap((n) => [n.left, n.right]).filter((n): n is Node => n !== null);
  }
  return root;
};

export { connect };
