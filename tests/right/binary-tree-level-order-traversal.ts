import { TreeNode } from "../common/tree.ts";
import { assertEquals } from "https://deno.land/std@0.200.0/assert/mod.ts";

export function levelOrder(root: TreeNode | null): number[][] {
  const res: number[][] = [];
  (function dfs(n: TreeNode | null, d: number): void {
    if (!n) return;
    (res[d] ??= []).push(n.val);
    dfs(n.left, d + 1);
    dfs(n.right, d + 1);
  })(root, 0);
  return res;
}

Deno.test("empty", () => {
  assertEquals(levelOrder(null), []);
});
